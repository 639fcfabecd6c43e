//! The usual mistakes, each as one departure from the same simulation.

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    CountsTheLastRound,
    IgnoresSurvivors,
    FirstSourceOnly,
    SpreadsWithinAMinute,
    NothingRottenFails,
}

fn solve(grid: &[Vec<i32>], slip: Slip) -> i32 {
    let (width, mut cells, mut minutes) = (grid[0].len(), grid.concat(), 0);
    let has_source = cells.contains(&2);
    if slip == Slip::FirstSourceOnly {
        cells.iter_mut().filter(|cell| **cell == 2).skip(1).for_each(|cell| *cell = 0);
    }
    loop {
        let before = cells.clone();
        for at in 0..cells.len() {
            if before[at] == 2 || slip == Slip::SpreadsWithinAMinute && cells[at] == 2 {
                let sides = [
                    at.checked_sub(width),
                    Some(at + width),
                    (at % width > 0).then(|| at - 1),
                    (at % width + 1 < width).then_some(at + 1),
                ];
                for side in sides.into_iter().flatten().filter(|&side| before.get(side) == Some(&1)) {
                    cells[side] = 2;
                }
            }
        }
        if cells == before {
            break;
        }
        minutes += 1;
    }
    if cells.contains(&1) && slip != Slip::IgnoresSurvivors || !has_source && slip == Slip::NothingRottenFails
    {
        return -1;
    }
    minutes + i32::from(has_source && slip == Slip::CountsTheLastRound)
}

fn counts_the_last_round(grid: Vec<Vec<i32>>) -> i32 {
    solve(&grid, Slip::CountsTheLastRound)
}

fn ignores_survivors(grid: Vec<Vec<i32>>) -> i32 {
    solve(&grid, Slip::IgnoresSurvivors)
}

fn first_source_only(grid: Vec<Vec<i32>>) -> i32 {
    solve(&grid, Slip::FirstSourceOnly)
}

fn spreads_within_a_minute(grid: Vec<Vec<i32>>) -> i32 {
    solve(&grid, Slip::SpreadsWithinAMinute)
}

fn nothing_rotten_fails(grid: Vec<Vec<i32>>) -> i32 {
    solve(&grid, Slip::NothingRottenFails)
}
