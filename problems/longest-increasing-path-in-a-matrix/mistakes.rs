//! The usual mistakes.

const STEPS: [(isize, isize); 8] = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];

/// The value of each start, with the length of its path. The search knows only the first `directions` steps.
fn search(matrix: &[Vec<i32>], directions: usize, reuses: bool) -> impl Iterator<Item = (i32, i32)> {
    let n = matrix[0].len();
    let mut known = vec![vec![0; n]; matrix.len()];
    let starts = (0..matrix.len() * n).map(|at| (at / n, at % n));
    let found =
        starts.map(|at| (matrix[at.0][at.1], longest(matrix, at, &STEPS[..directions], reuses, &mut known)));
    found.collect::<Vec<_>>().into_iter()
}

fn longest(
    matrix: &[Vec<i32>],
    (row, col): (usize, usize),
    steps: &[(isize, isize)],
    reuses: bool,
    known: &mut [Vec<i32>],
) -> i32 {
    if known[row][col] > 0 {
        return if reuses { known[row][col] } else { 0 };
    }
    let mut length = 1;
    for &(down, right) in steps {
        let (r, c) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
        if r < matrix.len() && c < matrix[0].len() && matrix[r][c] > matrix[row][col] {
            length = max(length, 1 + longest(matrix, (r, c), steps, reuses, known));
        }
    }
    known[row][col] = length;
    length
}

fn greatest(found: impl Iterator<Item = (i32, i32)>) -> i32 {
    found.map(|(_, length)| length).max().unwrap()
}

fn counts_steps(matrix: Vec<Vec<i32>>) -> i32 {
    greatest(search(&matrix, 4, true)) - 1
}

fn only_down_and_right(matrix: Vec<Vec<i32>>) -> i32 {
    greatest(search(&matrix, 2, true))
}

fn allows_diagonals(matrix: Vec<Vec<i32>>) -> i32 {
    greatest(search(&matrix, 8, true))
}

fn starts_at_the_least(matrix: Vec<Vec<i32>>) -> i32 {
    search(&matrix, 4, true).max_by_key(|&(value, length)| (Reverse(value), length)).unwrap().1
}

fn skips_visited_cells(matrix: Vec<Vec<i32>>) -> i32 {
    greatest(search(&matrix, 4, false))
}
