//! The usual mistakes, each as one departure from the same two pointers.

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    MovesTheTallerWall,
    CountsBothEnds,
    FillsToTheTallerWall,
    MovesBothWalls,
}

fn solve(height: &[i32], slip: Slip) -> i32 {
    let (mut left, mut right, mut best) = (0, height.len() - 1, 0);
    while left < right {
        let (first, last) = (height[left], height[right]);
        let width = (right - left) as i32 + i32::from(slip == Slip::CountsBothEnds);
        let level = if slip == Slip::FillsToTheTallerWall { first.max(last) } else { first.min(last) };
        best = best.max(width * level);
        if slip == Slip::MovesBothWalls {
            (left, right) = (left + 1, right - 1);
        } else if (first < last) != (slip == Slip::MovesTheTallerWall) {
            left += 1;
        } else {
            right -= 1;
        }
    }
    best
}

fn moves_the_taller_wall(height: Vec<i32>) -> i32 {
    solve(&height, Slip::MovesTheTallerWall)
}

fn counts_both_ends(height: Vec<i32>) -> i32 {
    solve(&height, Slip::CountsBothEnds)
}

fn fills_to_the_taller_wall(height: Vec<i32>) -> i32 {
    solve(&height, Slip::FillsToTheTallerWall)
}

fn moves_both_walls(height: Vec<i32>) -> i32 {
    solve(&height, Slip::MovesBothWalls)
}
