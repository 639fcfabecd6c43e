//! Searches uphill from each shore.

fn pacific_atlantic(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    let (rows, cols) = (heights.len(), heights[0].len());
    let cells = || (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col)));
    let [pacific, atlantic] = [(0, 0), (rows - 1, cols - 1)].map(|shore| {
        let mut drains = vec![vec![false; cols]; rows];
        let mut stack: Vec<_> = cells().filter(|&(row, col)| row == shore.0 || col == shore.1).collect();
        while let Some((row, col)) = stack.pop() {
            if !mem::replace(&mut drains[row][col], true) {
                let sides =
                    [(row + 1, col), (row.wrapping_sub(1), col), (row, col + 1), (row, col.wrapping_sub(1))];
                stack.extend(
                    sides
                        .into_iter()
                        .filter(|&(r, c)| r < rows && c < cols && heights[r][c] >= heights[row][col]),
                );
            }
        }
        drains
    });
    cells()
        .filter(|&(row, col)| pacific[row][col] && atlantic[row][col])
        .map(|(row, col)| vec![row as i32, col as i32])
        .collect()
}
