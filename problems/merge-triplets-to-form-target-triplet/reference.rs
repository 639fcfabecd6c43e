//! Merges every row that nowhere exceeds the target.

fn merge_triplets(triplets: Vec<Vec<i32>>, target: Vec<i32>) -> bool {
    let safe = triplets.iter().filter(|row| (0..3).all(|at| row[at] <= target[at]));
    target == safe.fold([0; 3], |merged, row| [0, 1, 2].map(|at| max(merged[at], row[at])))
}
