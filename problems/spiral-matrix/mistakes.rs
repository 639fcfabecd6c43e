//! The usual mistakes.

/// Reads `count` rings. `sides` gets a ring's height and width, and says whether to read its bottom and its left.
/// Each side leaves out `skipped` cells at a corner.
fn rings(
    matrix: &[Vec<i32>],
    count: usize,
    skipped: usize,
    sides: fn(usize, usize) -> [bool; 2],
) -> Vec<i32> {
    let mut order = Vec::new();
    for first in 0..count {
        let (bottom, right) = (matrix.len() - 1 - first, matrix[0].len() - 1 - first);
        let [has_bottom, has_left] = sides(bottom + 1 - first, right + 1 - first);
        order.extend(&matrix[first][first..=right]);
        order.extend((first + skipped..=bottom).map(|row| matrix[row][right]));
        if has_bottom {
            order.extend(matrix[bottom][first..=right].iter().rev().skip(skipped));
        }
        if has_left {
            order.extend((first + skipped..=bottom).rev().skip(skipped).map(|row| matrix[row][first]));
        }
    }
    order
}

fn shorter_side(matrix: &[Vec<i32>]) -> usize {
    min(matrix.len(), matrix[0].len())
}

fn real_sides(height: usize, width: usize) -> [bool; 2] {
    [height > 1, width > 1]
}

fn rereads_a_line(matrix: Vec<Vec<i32>>) -> Vec<i32> {
    rings(&matrix, (shorter_side(&matrix) + 1) / 2, 1, |_, _| [true, true])
}

fn rereads_a_row(matrix: Vec<Vec<i32>>) -> Vec<i32> {
    rings(&matrix, (shorter_side(&matrix) + 1) / 2, 1, |_, width| [true, width > 1])
}

fn rereads_a_column(matrix: Vec<Vec<i32>>) -> Vec<i32> {
    rings(&matrix, (shorter_side(&matrix) + 1) / 2, 1, |height, _| [height > 1, true])
}

fn stops_before_the_middle(matrix: Vec<Vec<i32>>) -> Vec<i32> {
    rings(&matrix, shorter_side(&matrix) / 2, 1, real_sides)
}

fn outer_ring_only(matrix: Vec<Vec<i32>>) -> Vec<i32> {
    rings(&matrix, 1, 1, real_sides)
}

fn repeats_the_corners(matrix: Vec<Vec<i32>>) -> Vec<i32> {
    rings(&matrix, (shorter_side(&matrix) + 1) / 2, 0, real_sides)
}
