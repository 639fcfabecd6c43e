//! Takes the top row off, and turns the rest anticlockwise.

fn spiral_order(mut matrix: Vec<Vec<i32>>) -> Vec<i32> {
    let mut order = Vec::new();
    while matrix.first().is_some_and(|row| !row.is_empty()) {
        let top = matrix.remove(0);
        matrix = (0..top.len()).rev().map(|col| matrix.iter().map(|row| row[col]).collect()).collect();
        order.extend(top);
    }
    order
}
