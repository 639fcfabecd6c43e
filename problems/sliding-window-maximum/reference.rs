//! Keeps the positions that could still hold a maximum.

fn max_sliding_window(nums: Vec<i32>, k: usize) -> Vec<i32> {
    let (mut candidates, mut maxima) = (VecDeque::<usize>::new(), Vec::new());
    for (at, &value) in nums.iter().enumerate() {
        while candidates.back().is_some_and(|&last| nums[last] <= value) {
            candidates.pop_back();
        }
        candidates.push_back(at);
        if candidates[0] + k == at {
            candidates.pop_front();
        }
        if at + 1 >= k {
            maxima.push(nums[candidates[0]]);
        }
    }
    maxima
}
