//! Works out the whole grid afresh for each minute.

fn oranges_rotting(grid: Vec<Vec<i32>>) -> i32 {
    let (width, mut cells, mut minutes) = (grid[0].len(), grid.concat(), 0);
    let touch = |a: usize, b: usize| (a / width).abs_diff(b / width) + (a % width).abs_diff(b % width) == 1;
    while cells.contains(&1) {
        let rots = |a: usize| cells[a] == 1 && (0..cells.len()).any(|b| cells[b] == 2 && touch(a, b));
        let next: Vec<_> = (0..cells.len()).map(|cell| if rots(cell) { 2 } else { cells[cell] }).collect();
        if next == cells {
            return -1;
        }
        (cells, minutes) = (next, minutes + 1);
    }
    minutes
}
