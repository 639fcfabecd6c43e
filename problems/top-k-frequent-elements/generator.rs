//! Draws the values, then picks a k at which the counts step down.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let size = size as usize;
    let kinds = (1 + size / [2, 3, 20][below(3)]).min(20_001);
    let step = [1, 20_001 / kinds][below(2)];
    let nums: Vec<_> =
        (0..size).map(|_| (below(kinds) * step) as i64 - ((kinds - 1) * step / 2) as i64).collect();
    let mut counts = HashMap::new();
    nums.iter().for_each(|value| *counts.entry(value).or_insert(0) += 1);
    let mut counts: Vec<_> = counts.into_values().chain([0]).collect();
    counts.sort_by_key(|&count| Reverse(count));
    let choices: Vec<_> = (1..counts.len()).filter(|&k| counts[k - 1] > counts[k]).collect();
    format!("[{nums:?}, {}]", choices[below(choices.len())])
}
