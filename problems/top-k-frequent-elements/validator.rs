//! There are k different values, and no tie for the last place.

fn validate(nums: Vec<i32>, k: usize) -> bool {
    let mut counts = HashMap::new();
    nums.into_iter().for_each(|value| *counts.entry(value).or_insert(0) += 1);
    let mut counts: Vec<_> = counts.into_values().collect();
    counts.sort_by_key(|&count| Reverse(count));
    k == counts.len() || k < counts.len() && counts[k - 1] > counts[k]
}
