//! The usual mistakes.

fn matches_in_any_row(triplets: Vec<Vec<i32>>, target: Vec<i32>) -> bool {
    (0..3).all(|at| triplets.iter().any(|row| row[at] == target[at]))
}

fn merges_everything(triplets: Vec<Vec<i32>>, target: Vec<i32>) -> bool {
    (0..3).all(|at| triplets.iter().map(|row| row[at]).max() == Some(target[at]))
}

fn wants_one_row(triplets: Vec<Vec<i32>>, target: Vec<i32>) -> bool {
    triplets.contains(&target)
}

fn any_safe_row_will_do(triplets: Vec<Vec<i32>>, target: Vec<i32>) -> bool {
    triplets.iter().any(|row| (0..3).all(|at| row[at] <= target[at]))
}
