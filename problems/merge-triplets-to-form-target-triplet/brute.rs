//! Tries every three rows, since each position needs only one.

fn merge_triplets(triplets: Vec<Vec<i32>>, target: Vec<i32>) -> bool {
    triplets.iter().any(|a| {
        triplets
            .iter()
            .any(|b| triplets.iter().any(|c| (0..3).all(|at| a[at].max(b[at]).max(c[at]) == target[at])))
    })
}
