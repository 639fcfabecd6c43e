//! Floods each island, with the visited cells in a plain list.

fn num_islands(grid: Vec<Vec<char>>) -> i32 {
    let (mut seen, mut count) = (Vec::new(), 0);
    for start in (0..grid.len()).flat_map(|row| (0..grid[0].len()).map(move |col| (row, col))) {
        let (before, mut stack) = (seen.len(), vec![start]);
        while let Some((row, col)) = stack.pop() {
            if grid.get(row).and_then(|cells| cells.get(col)) == Some(&'1') && !seen.contains(&(row, col)) {
                seen.push((row, col));
                stack.extend([
                    (row + 1, col),
                    (row.wrapping_sub(1), col),
                    (row, col + 1),
                    (row, col.wrapping_sub(1)),
                ]);
            }
        }
        count += i32::from(seen.len() > before);
    }
    count
}
