//! Two-dimensional prefix sums.

fn plot_profits(field: Vec<Vec<i32>>, plots: Vec<Vec<i32>>) -> Vec<i64> {
    let mut before = vec![vec![0; field[0].len() + 1]; field.len() + 1];
    for (r, row) in field.iter().enumerate() {
        for (c, &profit) in row.iter().enumerate() {
            before[r + 1][c + 1] = i64::from(profit) + before[r][c + 1] + before[r + 1][c] - before[r][c];
        }
    }
    let span = |a: i32, b: i32| (a.min(b) as usize, a.max(b) as usize + 1);
    let profit = |plot: &Vec<i32>| {
        let ((top, bottom), (left, right)) = (span(plot[0], plot[2]), span(plot[1], plot[3]));
        before[bottom][right] - before[top][right] - before[bottom][left] + before[top][left]
    };
    plots.iter().map(profit).collect()
}
