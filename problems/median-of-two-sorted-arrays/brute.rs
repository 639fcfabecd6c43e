//! Sorts all the values.

fn find_median_sorted_arrays(nums1: Vec<i32>, nums2: Vec<i32>) -> f64 {
    let mut all = [nums1, nums2].concat();
    all.sort();
    f64::from(all[(all.len() - 1) / 2] + all[all.len() / 2]) / 2.0
}
