//! Collects each island's cells in a set, but blocks a cell only while it is on the path.

fn max_area_of_island(mut grid: Vec<Vec<i32>>) -> i32 {
    let (width, mut best) = (grid[0].len(), 0);
    for cell in 0..grid.len() * width {
        let mut island = HashSet::new();
        walk(&mut grid, cell / width, cell % width, &mut island);
        best = best.max(island.len());
    }
    best as i32
}

fn walk(grid: &mut [Vec<i32>], row: usize, col: usize, island: &mut HashSet<(usize, usize)>) {
    if grid.get(row).and_then(|cells| cells.get(col)) == Some(&1) {
        island.insert((row, col));
        grid[row][col] = 0;
        for (row, col) in
            [(row + 1, col), (row.wrapping_sub(1), col), (row, col + 1), (row, col.wrapping_sub(1))]
        {
            walk(grid, row, col, island);
        }
        grid[row][col] = 1;
    }
}
