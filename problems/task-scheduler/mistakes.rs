//! The usual mistakes.

/// The highest count, and how many letters have it.
fn peak(tasks: &[char]) -> (i32, i32) {
    let counts: Vec<_> =
        ('A'..='Z').map(|letter| tasks.iter().filter(|&&task| task == letter).count()).collect();
    let most = *counts.iter().max().unwrap();
    (most as i32, counts.iter().filter(|&&count| count == most).count() as i32)
}

fn forgets_the_task_count(tasks: Vec<char>, n: i32) -> i32 {
    let (most, ties) = peak(&tasks);
    (most - 1) * (n + 1) + ties
}

fn ignores_ties(tasks: Vec<char>, n: i32) -> i32 {
    max(tasks.len() as i32, (peak(&tasks).0 - 1) * (n + 1) + 1)
}

fn waits_one_too_few(tasks: Vec<char>, n: i32) -> i32 {
    let (most, ties) = peak(&tasks);
    max(tasks.len() as i32, (most - 1) * n + ties)
}

fn pads_the_last_round(tasks: Vec<char>, n: i32) -> i32 {
    max(tasks.len() as i32, peak(&tasks).0 * (n + 1))
}
