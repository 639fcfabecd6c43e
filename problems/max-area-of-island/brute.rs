//! Gives each land cell a label, and renames a whole label wherever two touch.

fn max_area_of_island(grid: Vec<Vec<i32>>) -> i32 {
    let cells = (0..grid.len()).flat_map(|row| (0..grid[0].len()).map(move |col| (row, col)));
    let land: Vec<_> = cells.filter(|&(row, col)| grid[row][col] == 1).collect();
    let mut labels = Vec::from_iter(0..land.len());
    for (first, a) in land.iter().enumerate() {
        for (second, b) in land[..first].iter().enumerate() {
            if a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 1 {
                let (old, new) = (labels[first], labels[second]);
                labels.iter_mut().filter(|label| **label == old).for_each(|label| *label = new);
            }
        }
    }
    labels.iter().map(|label| labels.iter().filter(|other| *other == label).count() as i32).max().unwrap_or(0)
}
