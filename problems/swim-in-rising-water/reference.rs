//! Always goes on from the lowest cell on the border.

fn swim_in_water(grid: Vec<Vec<i32>>) -> i32 {
    let n = grid.len();
    let mut seen = vec![vec![false; n]; n];
    seen[0][0] = true;
    let (mut border, mut level) = (BinaryHeap::from([Reverse((grid[0][0], 0_usize, 0_usize))]), 0);
    loop {
        let Reverse((height, row, col)) = border.pop().expect("a way to the goal");
        level = max(level, height);
        if (row, col) == (n - 1, n - 1) {
            return level;
        }
        for (r, c) in [(row + 1, col), (row, col + 1), (row.wrapping_sub(1), col), (row, col.wrapping_sub(1))]
        {
            if r < n && c < n && !seen[r][c] {
                seen[r][c] = true;
                border.push(Reverse((grid[r][c], r, c)));
            }
        }
    }
}
