//! The usual mistakes, each as one departure from the same search.

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    IgnoresTheRotation,
    MisjudgesAHalfOfOne,
    LeavesOutTheEnds,
    SkipsTheLastCandidate,
}

fn solve(nums: &[i32], target: i32, slip: Slip) -> i32 {
    let (mut low, mut high) = (0, nums.len() as i32 - 1);
    let margin = i32::from(slip == Slip::LeavesOutTheEnds);
    while low + i32::from(slip == Slip::SkipsTheLastCandidate) <= high {
        let middle = (low + high) / 2;
        let [first, value, last] = [low, middle, high].map(|index| nums[index as usize]);
        if value == target {
            return middle;
        }
        let goes_left = if slip == Slip::IgnoresTheRotation {
            target < value
        } else if first + i32::from(slip == Slip::MisjudgesAHalfOfOne) <= value {
            first + margin <= target && target < value
        } else {
            !(value < target && target <= last - margin)
        };
        if goes_left {
            high = middle - 1;
        } else {
            low = middle + 1;
        }
    }
    -1
}

fn ignores_the_rotation(nums: Vec<i32>, target: i32) -> i32 {
    solve(&nums, target, Slip::IgnoresTheRotation)
}

fn misjudges_a_half_of_one(nums: Vec<i32>, target: i32) -> i32 {
    solve(&nums, target, Slip::MisjudgesAHalfOfOne)
}

fn leaves_out_the_ends(nums: Vec<i32>, target: i32) -> i32 {
    solve(&nums, target, Slip::LeavesOutTheEnds)
}

fn skips_the_last_candidate(nums: Vec<i32>, target: i32) -> i32 {
    solve(&nums, target, Slip::SkipsTheLastCandidate)
}
