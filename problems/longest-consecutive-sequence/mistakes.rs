//! The usual mistakes.

/// The lengths of the pieces of `nums` in which each step is one that `continues` allows.
fn runs(nums: &[i32], continues: impl Fn(i32) -> bool) -> Vec<usize> {
    let mut lengths = Vec::new();
    for at in 0..nums.len() {
        match lengths.last_mut() {
            Some(length) if continues(nums[at] - nums[at - 1]) => *length += 1,
            _ => lengths.push(1),
        }
    }
    lengths
}

fn true_runs(nums: Vec<i32>) -> Vec<usize> {
    runs(&Vec::from_iter(BTreeSet::from_iter(nums)), |step| step == 1)
}

fn breaks_at_repeats(mut nums: Vec<i32>) -> usize {
    nums.sort_unstable();
    keeps_the_given_order(nums)
}

fn counts_repeats(mut nums: Vec<i32>) -> usize {
    nums.sort_unstable();
    runs(&nums, |step| step <= 1).into_iter().max().unwrap_or(0)
}

fn forgets_the_last_run(nums: Vec<i32>) -> usize {
    let least = nums.len().min(1);
    true_runs(nums).into_iter().rev().skip(1).max().unwrap_or(least)
}

fn keeps_the_given_order(nums: Vec<i32>) -> usize {
    runs(&nums, |step| step == 1).into_iter().max().unwrap_or(0)
}

fn answers_one_for_nothing(nums: Vec<i32>) -> usize {
    true_runs(nums).into_iter().max().unwrap_or(1)
}

fn restarts_at_each_copy(nums: Vec<i32>) -> usize {
    let present: HashSet<_> = nums.iter().copied().collect();
    let starts = nums.iter().filter(|&value| !present.contains(&(value - 1)));
    starts.map(|&start| (start..).take_while(|value| present.contains(value)).count()).max().unwrap_or(0)
}
