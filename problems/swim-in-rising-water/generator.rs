//! Random heights, mostly with the lowest along a winding path, so that the corners do not decide the answer.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let n = size.max(1) as usize;
    let (mut path, mut seen) = (vec![0], vec![false; n * n]);
    seen[0] = true;
    // Steps of two cells leave walls between the bends.
    while let Some(&cell) = path.last().filter(|&&cell| cell / n + 2 < n || cell % n + 2 < n) {
        let (row, col) = (cell / n, cell % n);
        let steps = [(row + 2, col), (row, col + 2), (row.wrapping_sub(2), col), (row, col.wrapping_sub(2))];
        let open: Vec<_> = steps.into_iter().filter(|&(r, c)| r < n && c < n && !seen[r * n + c]).collect();
        if open.is_empty() {
            path.pop();
        } else {
            let (r, c) = open[below(open.len())];
            seen[r * n + c] = true;
            path.push(r * n + c);
        }
    }
    let mut low: HashSet<_> = [0, n * n - 1, (n * n).saturating_sub(2)].into();
    match below(5) {
        0 => low.clear(),
        1 => {}
        _ => low.extend(path.windows(2).flat_map(|step| [(step[0] + step[1]) / 2, step[1]])),
    }
    let mut cells: Vec<_> = (0..n * n).collect();
    toolkit::random::shuffle(&mut cells, &mut below);
    cells.sort_by_key(|cell| !low.contains(cell));
    let mut grid = vec![vec![0; n]; n];
    for (height, cell) in cells.into_iter().enumerate() {
        grid[cell / n][cell % n] = height;
    }
    format!("[{grid:?}]")
}
