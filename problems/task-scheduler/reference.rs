//! The larger of the two lower bounds.

fn least_interval(tasks: Vec<char>, n: i32) -> i32 {
    let mut counts = [0; 26];
    for &task in &tasks {
        counts[task as usize - 'A' as usize] += 1;
    }
    let most = counts.into_iter().max().expect("a letter");
    let ties = counts.iter().filter(|&&count| count == most).count() as i32;
    max(tasks.len() as i32, (most - 1) * (n + 1) + ties)
}
