//! The usual mistakes.

const STEPS: [(i32, i32); 8] = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];

type Combine = fn(i32, i32) -> i32;

fn sink(grid: &mut [Vec<i32>], row: i32, col: i32, steps: &[(i32, i32)], combine: Combine) -> i32 {
    let Some(cell @ 1) = grid.get_mut(row as usize).and_then(|cells| cells.get_mut(col as usize)) else {
        return 0;
    };
    *cell = 0;
    1 + steps.iter().map(|(down, right)| sink(grid, row + down, col + right, steps, combine)).fold(0, combine)
}

fn largest(mut grid: Vec<Vec<i32>>, steps: &[(i32, i32)], combine: Combine) -> i32 {
    let (rows, cols) = (grid.len() as i32, grid[0].len() as i32);
    (0..rows * cols).map(|cell| sink(&mut grid, cell / cols, cell % cols, steps, combine)).max().unwrap()
}

fn joins_diagonals(grid: Vec<Vec<i32>>) -> i32 {
    largest(grid, &STEPS, |a, b| a + b)
}

fn right_and_down_only(grid: Vec<Vec<i32>>) -> i32 {
    largest(grid, &STEPS[..2], |a, b| a + b)
}

fn never_resets(grid: Vec<Vec<i32>>) -> i32 {
    grid.iter().flatten().sum()
}

fn measures_the_depth(grid: Vec<Vec<i32>>) -> i32 {
    largest(grid, &STEPS[..4], max)
}
