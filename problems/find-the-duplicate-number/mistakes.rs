//! The usual mistakes.

fn subtracts_the_sum(nums: Vec<i32>) -> i32 {
    nums.into_iter().zip(0..).fold(0_i32, |excess, (value, index)| excess.wrapping_add(value - index))
}

fn cancels_with_xor(nums: Vec<i32>) -> i32 {
    nums.into_iter().zip(0..).fold(0, |odd, (value, index)| odd ^ value ^ index)
}

fn returns_the_meeting_point(nums: Vec<i32>) -> i32 {
    let next = |index: i32| nums[index as usize];
    let (mut slow, mut fast) = (next(0), next(next(0)));
    while slow != fast {
        (slow, fast) = (next(slow), next(next(fast)));
    }
    slow
}

fn compares_neighbours(nums: Vec<i32>) -> i32 {
    nums.windows(2).find(|pair| pair[0] == pair[1]).map_or(-1, |pair| pair[0])
}
