//! Finds each middle value by dropping half of the values before it at a time.

/// The value that has `rank` others before it.
fn ranked(first: &[i32], second: &[i32], rank: usize) -> i32 {
    match (first, second) {
        ([], rest) | (rest, []) => rest[rank],
        _ if rank == 0 => first[0].min(second[0]),
        _ => {
            let [i, j] = [first, second].map(|items| items.len().min((rank + 1) / 2));
            if first[i - 1] < second[j - 1] {
                ranked(&first[i..], second, rank - i)
            } else {
                ranked(first, &second[j..], rank - j)
            }
        }
    }
}

fn find_median_sorted_arrays(nums1: Vec<i32>, nums2: Vec<i32>) -> f64 {
    let total = nums1.len() + nums2.len();
    f64::from(ranked(&nums1, &nums2, (total - 1) / 2) + ranked(&nums1, &nums2, total / 2)) / 2.0
}
