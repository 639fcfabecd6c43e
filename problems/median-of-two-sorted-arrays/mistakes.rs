//! The usual mistakes.

fn merged(nums1: Vec<i32>, nums2: Vec<i32>) -> Vec<i32> {
    let mut all = [nums1, nums2].concat();
    all.sort();
    all
}

fn middle(sorted: &[i32]) -> f64 {
    f64::from(sorted[(sorted.len() - 1) / 2] + sorted[sorted.len() / 2]) / 2.0
}

fn divides_integers(nums1: Vec<i32>, nums2: Vec<i32>) -> f64 {
    middle(&merged(nums1, nums2)).trunc()
}

fn takes_one_middle(nums1: Vec<i32>, nums2: Vec<i32>) -> f64 {
    let all = merged(nums1, nums2);
    f64::from(all[all.len() / 2])
}

fn drops_repeats(nums1: Vec<i32>, nums2: Vec<i32>) -> f64 {
    let mut all = merged(nums1, nums2);
    all.dedup();
    middle(&all)
}

fn averages_the_medians(nums1: Vec<i32>, nums2: Vec<i32>) -> f64 {
    if nums1.is_empty() || nums2.is_empty() {
        return middle(&merged(nums1, nums2));
    }
    (middle(&nums1) + middle(&nums2)) / 2.0
}

fn searches_the_longer_array(nums1: Vec<i32>, nums2: Vec<i32>) -> f64 {
    let total = nums1.len() + nums2.len();
    let around = |items: &[i32], cut: usize| {
        let before = if cut == 0 { i32::MIN } else { items[cut - 1] };
        (before, if cut == items.len() { i32::MAX } else { items[cut] })
    };
    let (mut low, mut high) = (0, nums1.len());
    loop {
        let cut = (low + high) / 2;
        let (first, second) = (around(&nums1, cut), around(&nums2, ((total + 1) / 2).wrapping_sub(cut)));
        if first.0 > second.1 {
            high = cut - 1;
        } else if second.0 > first.1 {
            low = cut + 1;
        } else {
            let lower = first.0.max(second.0);
            return middle(&[lower, if total % 2 == 1 { lower } else { first.1.min(second.1) }]);
        }
    }
}
