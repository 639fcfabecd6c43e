//! Tries every path that repeats no cell.

const ON_PATH: i32 = i32::MAX;

fn best_from(grid: &mut [Vec<i32>], row: usize, col: usize) -> i32 {
    let (n, height) = (grid.len(), grid[row][col]);
    if height == ON_PATH || (row, col) == (n - 1, n - 1) {
        return height;
    }
    grid[row][col] = ON_PATH;
    let mut best = i32::MAX;
    for (r, c) in [(row + 1, col), (row, col + 1), (row.wrapping_sub(1), col), (row, col.wrapping_sub(1))] {
        if r < n && c < n {
            best = best.min(best_from(grid, r, c));
        }
    }
    grid[row][col] = height;
    best.max(height)
}

fn swim_in_water(mut grid: Vec<Vec<i32>>) -> i32 {
    best_from(&mut grid, 0, 0)
}
