//! The usual mistakes.

/// The length of the longest subsequence that ends at each position.
fn endings(nums: &[i32], may_follow: fn(i32, i32) -> bool) -> Vec<i32> {
    let mut lengths = Vec::new();
    for &x in nums {
        let earlier = nums.iter().zip(&lengths).filter(|(&last, _)| may_follow(last, x));
        lengths.push(1 + earlier.map(|(_, &length)| length).max().unwrap_or(0));
    }
    lengths
}

fn allows_equal(nums: Vec<i32>) -> i32 {
    endings(&nums, |last, x| last <= x).into_iter().max().unwrap()
}

fn must_end_at_the_last(nums: Vec<i32>) -> i32 {
    endings(&nums, |last, x| last < x)[nums.len() - 1]
}

fn consecutive_only(nums: Vec<i32>) -> i32 {
    let (mut run, mut best) = (1, 1);
    for pair in nums.windows(2) {
        run = if pair[0] < pair[1] { run + 1 } else { 1 };
        best = best.max(run);
    }
    best
}

fn takes_every_rise(nums: Vec<i32>) -> i32 {
    let from = |start: usize| {
        nums[start..]
            .iter()
            .fold((i32::MIN, 0), |(last, count), &x| (last.max(x), count + i32::from(x > last)))
            .1
    };
    (0..nums.len()).map(from).max().unwrap()
}
