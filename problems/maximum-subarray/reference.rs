//! Carries the best sum that ends at each position.

fn max_sub_array(nums: Vec<i32>) -> i32 {
    let (mut ending, mut best) = (0, i32::MIN);
    for value in nums {
        ending = max(ending, 0) + value;
        best = max(best, ending);
    }
    best
}
