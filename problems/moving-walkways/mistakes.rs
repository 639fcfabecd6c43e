//! The usual mistakes, each as one departure from the same search.

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    SearchesForwards,
    IgnoresWalkways,
    UsesOneExit,
    SwapsUpAndDown,
    LeavesOutExits,
    WrapsAround,
}

fn solve(mut hall: Vec<Vec<char>>, slip: Slip) -> i32 {
    let (rows, cols) = (hall.len() as i32, hall[0].len() as i32);
    let squares = (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col, 'E')));
    let mut waiting: Vec<_> =
        squares.filter(|&(row, col, _)| hall[row as usize][col as usize] == 'E').collect();
    if slip == Slip::UsesOneExit {
        waiting.truncate(1);
    }
    for &(row, col, _) in &waiting {
        hall[row as usize][col as usize] = '#';
    }
    let mut count = if slip == Slip::LeavesOutExits { -(waiting.len() as i32) } else { 0 };
    let (up, down) = if slip == Slip::SwapsUpAndDown { ('v', '^') } else { ('^', 'v') };
    while let Some((row, col, here)) = waiting.pop() {
        count += 1;
        for (row, col, out, back) in [
            (row - 1, col, up, down),
            (row + 1, col, down, up),
            (row, col - 1, '<', '>'),
            (row, col + 1, '>', '<'),
        ] {
            if row >= rows || col >= cols || row.min(col) < 0 && slip != Slip::WrapsAround {
                continue;
            }
            let (row, col) = (row.rem_euclid(rows), col.rem_euclid(cols));
            let there = &mut hall[row as usize][col as usize];
            let is_joined = match slip {
                Slip::SearchesForwards => ['.', 'E', out].contains(&here),
                Slip::IgnoresWalkways => true,
                _ => ['.', 'E', back].contains(there),
            };
            if is_joined && *there != '#' {
                waiting.push((row, col, std::mem::replace(there, '#')));
            }
        }
    }
    count
}

fn searches_forwards(hall: Vec<Vec<char>>) -> i32 {
    solve(hall, Slip::SearchesForwards)
}

fn ignores_walkways(hall: Vec<Vec<char>>) -> i32 {
    solve(hall, Slip::IgnoresWalkways)
}

fn uses_one_exit(hall: Vec<Vec<char>>) -> i32 {
    solve(hall, Slip::UsesOneExit)
}

fn swaps_up_and_down(hall: Vec<Vec<char>>) -> i32 {
    solve(hall, Slip::SwapsUpAndDown)
}

fn leaves_out_exits(hall: Vec<Vec<char>>) -> i32 {
    solve(hall, Slip::LeavesOutExits)
}

fn wraps_around(hall: Vec<Vec<char>>) -> i32 {
    solve(hall, Slip::WrapsAround)
}
