//! Counts in one pass, then sorts the values by count.

fn top_k_frequent(nums: Vec<i32>, k: usize) -> Vec<i32> {
    let mut counts = BTreeMap::new();
    nums.into_iter().for_each(|value| *counts.entry(value).or_insert(0) += 1);
    let mut ranked = Vec::from_iter(counts);
    ranked.sort_by_key(|&(_, count)| Reverse(count));
    ranked[..k].iter().map(|&(value, _)| value).collect()
}
