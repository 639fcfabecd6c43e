//! Counts the land cells, less one for each join of two different sets.

fn num_islands(grid: Vec<Vec<char>>) -> i32 {
    let (width, cells) = (grid[0].len(), grid.concat());
    let (mut parent, mut count) = (Vec::from_iter(0..cells.len()), 0);
    for cell in (0..cells.len()).filter(|&cell| cells[cell] == '1') {
        count += 1;
        let earlier = [cell.checked_sub(width), (cell % width > 0).then(|| cell - 1)];
        for mut root in earlier.into_iter().flatten().filter(|&other| cells[other] == '1') {
            // The newest cell becomes the root of all that it touches.
            while parent[root] != root {
                root = mem::replace(&mut parent[root], cell);
            }
            count -= i32::from(root != cell);
            parent[root] = cell;
        }
    }
    count
}
