//! The usual mistakes.

const STEPS: [(i32, i32); 8] = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];

fn count(mut grid: Vec<Vec<char>>, steps: &[(i32, i32)], wraps: bool) -> i32 {
    let (rows, cols, mut count) = (grid.len() as i32, grid[0].len() as i32, 0);
    let index = |at: i32, length: i32| if at < 0 && wraps { at + length } else { at } as usize;
    for start in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
        count += i32::from(grid[start.0 as usize][start.1 as usize] == '1');
        let mut stack = vec![start];
        while let Some((row, col)) = stack.pop() {
            if let Some(cell @ '1') =
                grid.get_mut(index(row, rows)).and_then(|cells| cells.get_mut(index(col, cols)))
            {
                *cell = '0';
                stack.extend(steps.iter().map(|(down, right)| (row + down, col + right)));
            }
        }
    }
    count
}

fn joins_diagonals(grid: Vec<Vec<char>>) -> i32 {
    count(grid, &STEPS, false)
}

fn right_and_down_only(grid: Vec<Vec<char>>) -> i32 {
    count(grid, &STEPS[..2], false)
}

fn wraps_around(grid: Vec<Vec<char>>) -> i32 {
    count(grid, &STEPS[..4], true)
}
