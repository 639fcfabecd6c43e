//! The usual mistakes.

/// Each count with its value, the commonest first.
fn ranked(nums: Vec<i32>) -> Vec<(i32, i32)> {
    let mut counts = HashMap::new();
    nums.into_iter().for_each(|value| *counts.entry(value).or_insert(0) += 1);
    let mut ranked: Vec<_> = counts.into_iter().map(|(value, count)| (count, value)).collect();
    ranked.sort_by_key(|&entry| Reverse(entry));
    ranked
}

fn takes_the_rarest(nums: Vec<i32>, k: usize) -> Vec<i32> {
    ranked(nums).into_iter().rev().take(k).map(|(_, value)| value).collect()
}

fn takes_the_largest_values(nums: Vec<i32>, k: usize) -> Vec<i32> {
    BTreeSet::from_iter(nums).into_iter().rev().take(k).collect()
}

fn reads_k_as_a_threshold(nums: Vec<i32>, k: usize) -> Vec<i32> {
    ranked(nums).into_iter().filter(|&(count, _)| count as usize >= k).map(|(_, value)| value).collect()
}

fn returns_the_counts(nums: Vec<i32>, k: usize) -> Vec<i32> {
    ranked(nums).into_iter().take(k).map(|(count, _)| count).collect()
}
