//! The usual mistakes, each as one departure from the same prefix sums.

type Plot = [usize; 4];

/// `corners` gives a plot's top, left, bottom and right, the last two exclusive.
fn solve(field: &[Vec<i32>], plots: &[Vec<i32>], overlaps: i64, corners: impl Fn(Plot) -> Plot) -> Vec<i64> {
    let mut before = vec![vec![0; field[0].len() + 1]; field.len() + 1];
    for (r, row) in field.iter().enumerate() {
        for (c, &profit) in row.iter().enumerate() {
            before[r + 1][c + 1] = i64::from(profit) + before[r][c + 1] + before[r + 1][c] - before[r][c];
        }
    }
    let profit = |plot: &Vec<i32>| {
        let [top, left, bottom, right] = corners(std::array::from_fn(|index| plot[index] as usize));
        before[bottom][right] - before[top][right] - before[bottom][left] + overlaps * before[top][left]
    };
    plots.iter().map(profit).collect()
}

fn sorted([r1, c1, r2, c2]: Plot) -> Plot {
    [r1.min(r2), c1.min(c2), r1.max(r2), c1.max(c2)]
}

fn inclusive([r1, c1, r2, c2]: Plot) -> Plot {
    [r1, c1, r2 + 1, c2 + 1]
}

fn corners_as_given(field: Vec<Vec<i32>>, plots: Vec<Vec<i32>>) -> Vec<i64> {
    solve(&field, &plots, 1, inclusive)
}

fn swaps_whole_corners(field: Vec<Vec<i32>>, plots: Vec<Vec<i32>>) -> Vec<i64> {
    solve(&field, &plots, 1, |[r1, c1, r2, c2]| inclusive([r1, c1, r2, c2].min([r2, c2, r1, c1])))
}

fn subtracts_the_overlap_twice(field: Vec<Vec<i32>>, plots: Vec<Vec<i32>>) -> Vec<i64> {
    solve(&field, &plots, 0, |plot| inclusive(sorted(plot)))
}

fn leaves_out_the_far_sides(field: Vec<Vec<i32>>, plots: Vec<Vec<i32>>) -> Vec<i64> {
    solve(&field, &plots, 1, sorted)
}

fn narrow_sums(field: Vec<Vec<i32>>, plots: Vec<Vec<i32>>) -> Vec<i64> {
    solve(&field, &plots, 1, |plot| inclusive(sorted(plot)))
        .into_iter()
        .map(|sum| i64::from(sum as i32))
        .collect()
}
