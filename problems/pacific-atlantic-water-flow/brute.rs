//! Follows the water downhill from every cell.

fn pacific_atlantic(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    let (rows, cols) = (heights.len() as i32, heights[0].len() as i32);
    let height = |(row, col): (i32, i32)| heights[row as usize][col as usize];
    let reaches_both = |&start: &(i32, i32)| {
        let (mut seen, mut stack) = (HashSet::from([start]), vec![start]);
        let (mut pacific, mut atlantic) = (false, false);
        while let Some(cell @ (row, col)) = stack.pop() {
            for next in [(row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)] {
                if next.0 < 0 || next.1 < 0 {
                    pacific = true;
                } else if next.0 == rows || next.1 == cols {
                    atlantic = true;
                } else if height(next) <= height(cell) && seen.insert(next) {
                    stack.push(next);
                }
            }
        }
        pacific && atlantic
    };
    (0..rows)
        .flat_map(|row| (0..cols).map(move |col| (row, col)))
        .filter(reaches_both)
        .map(|(row, col)| vec![row, col])
        .collect()
}
