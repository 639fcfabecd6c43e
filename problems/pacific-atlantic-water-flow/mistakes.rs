//! The usual mistakes, each as one departure from the same two searches.

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    NeedsAStrictDrop,
    WalksDownhill,
    StraightToTheShore,
    EitherOcean,
}

fn solve(heights: &[Vec<i32>], slip: Slip) -> Vec<Vec<i32>> {
    let (rows, cols) = (heights.len(), heights[0].len());
    let cells = || (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col)));
    let allows = |from: i32, to: i32| match slip {
        Slip::NeedsAStrictDrop => to > from,
        Slip::WalksDownhill => to <= from,
        _ => to >= from,
    };
    let [pacific, atlantic] = [((0, 0), 1), ((rows - 1, cols - 1), -1)].map(|(shore, inland)| {
        let steps = [(inland, 0), (0, inland), (-inland, 0), (0, -inland)];
        let mut drains = vec![vec![false; cols]; rows];
        let mut stack: Vec<_> = cells().filter(|&(row, col)| row == shore.0 || col == shore.1).collect();
        while let Some((row, col)) = stack.pop() {
            if !mem::replace(&mut drains[row][col], true) {
                let steps = steps.iter().take(if slip == Slip::StraightToTheShore { 2 } else { 4 });
                let sides = steps
                    .map(|&(down, right)| (row.wrapping_add_signed(down), col.wrapping_add_signed(right)));
                stack.extend(
                    sides.filter(|&(r, c)| r < rows && c < cols && allows(heights[row][col], heights[r][c])),
                );
            }
        }
        drains
    });
    let needed = if slip == Slip::EitherOcean { 1 } else { 2 };
    let found =
        cells().filter(|&(row, col)| u8::from(pacific[row][col]) + u8::from(atlantic[row][col]) >= needed);
    found.map(|(row, col)| vec![row as i32, col as i32]).collect()
}

fn needs_a_strict_drop(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    solve(&heights, Slip::NeedsAStrictDrop)
}

fn walks_downhill(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    solve(&heights, Slip::WalksDownhill)
}

fn straight_to_the_shore(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    solve(&heights, Slip::StraightToTheShore)
}

fn either_ocean(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    solve(&heights, Slip::EitherOcean)
}
