//! Walks ahead, and turns right at the edge or at a cell that it has read.

fn spiral_order(matrix: Vec<Vec<i32>>) -> Vec<i32> {
    let (rows, cols) = (matrix.len() as i32, matrix[0].len() as i32);
    let (mut row, mut col, mut down, mut right) = (0, 0, 0, 1);
    let (mut order, mut read) = (Vec::new(), HashSet::new());
    for _ in 0..rows * cols {
        order.push(matrix[row as usize][col as usize]);
        read.insert((row, col));
        let ahead = (row + down, col + right);
        if !(0..rows).contains(&ahead.0) || !(0..cols).contains(&ahead.1) || read.contains(&ahead) {
            (down, right) = (right, -down);
        }
        (row, col) = (row + down, col + right);
    }
    order
}
