//! The usual mistakes, each as one departure from the same two pointers.

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    RepeatsFirstValues,
    RepeatsPairs,
    RemovesCopies,
    StopsAtOnePair,
    ReusesAPosition,
}

fn solve(mut nums: Vec<i32>, slip: Slip) -> Vec<Vec<i32>> {
    nums.sort_unstable();
    if slip == Slip::RemovesCopies {
        nums.dedup();
    }
    let mut triples = Vec::new();
    for first in 0..nums.len() {
        if first > 0 && nums[first] == nums[first - 1] && slip != Slip::RepeatsFirstValues {
            continue;
        }
        let (mut left, mut right) = (first + 1, nums.len() - 1);
        while left < right || left == right && slip == Slip::ReusesAPosition {
            match (nums[first] + nums[left] + nums[right]).cmp(&0) {
                Ordering::Less => left += 1,
                Ordering::Greater => right -= 1,
                Ordering::Equal => {
                    triples.push(vec![nums[first], nums[left], nums[right]]);
                    match slip {
                        Slip::StopsAtOnePair => break,
                        Slip::RepeatsPairs => (left, right) = (left + 1, right - 1),
                        _ => left = nums.partition_point(|&value| value <= nums[left]),
                    }
                }
            }
        }
    }
    triples
}

fn repeats_first_values(nums: Vec<i32>) -> Vec<Vec<i32>> {
    solve(nums, Slip::RepeatsFirstValues)
}

fn repeats_pairs(nums: Vec<i32>) -> Vec<Vec<i32>> {
    solve(nums, Slip::RepeatsPairs)
}

fn removes_copies(nums: Vec<i32>) -> Vec<Vec<i32>> {
    solve(nums, Slip::RemovesCopies)
}

fn stops_at_one_pair(nums: Vec<i32>) -> Vec<Vec<i32>> {
    solve(nums, Slip::StopsAtOnePair)
}

fn reuses_a_position(nums: Vec<i32>) -> Vec<Vec<i32>> {
    solve(nums, Slip::ReusesAPosition)
}
