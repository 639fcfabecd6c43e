//! The usual mistakes.

const STEPS: [(isize, isize); 8] = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];

/// The highest cell of the best path, where `extend` gives the cost of a path with one more cell.
fn search(grid: &[Vec<i32>], steps: &[(isize, isize)], extend: fn(i32, i32) -> i32) -> i32 {
    let n = grid.len();
    let mut settled = vec![false; n * n];
    let mut heap = BinaryHeap::from([Reverse((grid[0][0], grid[0][0], 0))]);
    loop {
        let Reverse((cost, highest, cell)) = heap.pop().unwrap();
        if cell == n * n - 1 {
            return highest;
        }
        if std::mem::replace(&mut settled[cell], true) {
            continue;
        }
        for &(down, right) in steps {
            let (r, c) = ((cell / n).wrapping_add_signed(down), (cell % n).wrapping_add_signed(right));
            if r < n && c < n {
                heap.push(Reverse((extend(cost, grid[r][c]), max(highest, grid[r][c]), r * n + c)));
            }
        }
    }
}

fn only_right_and_down(grid: Vec<Vec<i32>>) -> i32 {
    search(&grid, &STEPS[..2], max)
}

fn forgets_the_start(mut grid: Vec<Vec<i32>>) -> i32 {
    grid[0][0] = 0;
    search(&grid, &STEPS[..4], max)
}

fn moves_diagonally(grid: Vec<Vec<i32>>) -> i32 {
    search(&grid, &STEPS, max)
}

fn minimises_the_sum(grid: Vec<Vec<i32>>) -> i32 {
    search(&grid, &STEPS[..4], |cost, height| cost + height)
}
