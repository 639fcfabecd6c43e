//! Floods each island.

fn max_area_of_island(mut grid: Vec<Vec<i32>>) -> i32 {
    let width = grid[0].len();
    (0..grid.len() * width).map(|cell| sink(&mut grid, cell / width, cell % width)).max().unwrap()
}

fn sink(grid: &mut [Vec<i32>], row: usize, col: usize) -> i32 {
    let Some(cell @ 1) = grid.get_mut(row).and_then(|cells| cells.get_mut(col)) else {
        return 0;
    };
    *cell = 0;
    let sides = [(row + 1, col), (row.wrapping_sub(1), col), (row, col + 1), (row, col.wrapping_sub(1))];
    1 + sides.into_iter().map(|(row, col)| sink(grid, row, col)).sum::<i32>()
}
