//! The usual mistakes, each as one departure from the same search.

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    SkipsTheLastCandidate,
    ReturnsTheInsertionPoint,
    StartsPastTheEnd,
    KeepsTheMiddle,
}

fn solve(nums: &[i32], target: i32, slip: Slip) -> i32 {
    let (mut low, mut high) = (0, nums.len() as i32 - i32::from(slip != Slip::StartsPastTheEnd));
    while low + i32::from(slip == Slip::SkipsTheLastCandidate) <= high {
        let middle = (low + high) / 2;
        match nums[middle as usize].cmp(&target) {
            Ordering::Equal => return middle,
            Ordering::Less => low = middle + 1,
            Ordering::Greater => high = middle - i32::from(slip != Slip::KeepsTheMiddle),
        }
    }
    if slip == Slip::ReturnsTheInsertionPoint {
        low
    } else {
        -1
    }
}

fn skips_the_last_candidate(nums: Vec<i32>, target: i32) -> i32 {
    solve(&nums, target, Slip::SkipsTheLastCandidate)
}

fn returns_the_insertion_point(nums: Vec<i32>, target: i32) -> i32 {
    solve(&nums, target, Slip::ReturnsTheInsertionPoint)
}

fn starts_past_the_end(nums: Vec<i32>, target: i32) -> i32 {
    solve(&nums, target, Slip::StartsPastTheEnd)
}

fn keeps_the_middle(nums: Vec<i32>, target: i32) -> i32 {
    solve(&nums, target, Slip::KeepsTheMiddle)
}
