//! The usual mistakes.

fn turned(matrix: &[Vec<i32>]) -> Vec<Vec<i32>> {
    (0..matrix.len()).map(|col| matrix.iter().rev().map(|row| row[col]).collect()).collect()
}

fn turns_the_other_way(matrix: &mut Vec<Vec<i32>>) {
    *matrix = turned(&turned(&turned(matrix)));
}

fn swaps_twice(matrix: &mut Vec<Vec<i32>>) {
    matrix.iter_mut().for_each(|row| row.reverse());
}

fn only_transposes(matrix: &mut Vec<Vec<i32>>) {
    matrix.reverse();
    *matrix = turned(matrix);
}

fn outer_ring_only(matrix: &mut Vec<Vec<i32>>) {
    let old = matrix.clone();
    *matrix = turned(&old);
    let last = old.len() - 1;
    for row in 1..last {
        matrix[row][1..last].copy_from_slice(&old[row][1..last]);
    }
}

fn turns_a_copy(matrix: &mut Vec<Vec<i32>>) {
    turned(matrix);
}
