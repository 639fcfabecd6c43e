//! Searches breadth first from all the rotten oranges.

fn oranges_rotting(mut grid: Vec<Vec<i32>>) -> i32 {
    let cells = (0..grid.len()).flat_map(|row| (0..grid[0].len()).map(move |col| (row, col, 0)));
    let mut queue: VecDeque<_> = cells.filter(|&(row, col, _)| grid[row][col] == 2).collect();
    let mut last = 0;
    while let Some((row, col, minute)) = queue.pop_front() {
        last = minute;
        for (row, col) in
            [(row + 1, col), (row.wrapping_sub(1), col), (row, col + 1), (row, col.wrapping_sub(1))]
        {
            if let Some(cell @ 1) = grid.get_mut(row).and_then(|cells| cells.get_mut(col)) {
                *cell = 2;
                queue.push_back((row, col, minute + 1));
            }
        }
    }
    if grid.concat().contains(&1) {
        -1
    } else {
        last
    }
}
