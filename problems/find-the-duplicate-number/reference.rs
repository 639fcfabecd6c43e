//! Follows the values as links, and finds where their cycle starts.

fn find_duplicate(nums: Vec<i32>) -> i32 {
    let next = |index: i32| nums[index as usize];
    let (mut slow, mut fast) = (next(0), next(next(0)));
    while slow != fast {
        (slow, fast) = (next(slow), next(next(fast)));
    }
    slow = 0;
    while slow != fast {
        (slow, fast) = (next(slow), next(fast));
    }
    slow
}
