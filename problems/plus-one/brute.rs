//! Decides each digit by itself: it turns over if only nines follow it.

fn plus_one(digits: Vec<i32>) -> Vec<i32> {
    let padded = [vec![0], digits].concat();
    let turns = |at: usize| padded[at + 1..].iter().all(|&digit| digit == 9);
    (0..padded.len())
        .map(|at| (padded[at] + i32::from(turns(at))) % 10)
        .skip_while(|&digit| digit == 0)
        .collect()
}
