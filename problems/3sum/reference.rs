//! Sorts, fixes the smallest value, and finds the other two with two pointers.

fn three_sum(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
    nums.sort_unstable();
    let mut triples = Vec::new();
    for first in (0..nums.len()).filter(|&at| at == 0 || nums[at] != nums[at - 1]) {
        let (mut left, mut right) = (first + 1, nums.len() - 1);
        while left < right {
            match (nums[first] + nums[left] + nums[right]).cmp(&0) {
                Ordering::Less => left += 1,
                Ordering::Greater => right -= 1,
                Ordering::Equal => {
                    triples.push(vec![nums[first], nums[left], nums[right]]);
                    left = nums.partition_point(|&value| value <= nums[left]);
                }
            }
        }
    }
    triples
}
