//! The usual mistakes, each as one departure from the same deque of values.

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    NeverDropsTheMaximum,
    DropsOneStepLate,
    LosesEqualValues,
    StartsFromZero,
}

fn solve(nums: &[i32], k: usize, slip: Slip) -> Vec<i32> {
    let width = match slip {
        Slip::NeverDropsTheMaximum => nums.len(),
        Slip::DropsOneStepLate => k + 1,
        _ => k,
    };
    let (mut candidates, mut maxima) = (VecDeque::new(), Vec::new());
    for (at, &value) in nums.iter().enumerate() {
        if at >= width && candidates.front() == Some(&nums[at - width]) {
            candidates.pop_front();
        }
        while candidates
            .back()
            .is_some_and(|&last| last < value || last == value && slip == Slip::LosesEqualValues)
        {
            candidates.pop_back();
        }
        candidates.push_back(value);
        if at + 1 >= k {
            maxima.push(if slip == Slip::StartsFromZero { candidates[0].max(0) } else { candidates[0] });
        }
    }
    maxima
}

fn never_drops_the_maximum(nums: Vec<i32>, k: usize) -> Vec<i32> {
    solve(&nums, k, Slip::NeverDropsTheMaximum)
}

fn drops_one_step_late(nums: Vec<i32>, k: usize) -> Vec<i32> {
    solve(&nums, k, Slip::DropsOneStepLate)
}

fn loses_equal_values(nums: Vec<i32>, k: usize) -> Vec<i32> {
    solve(&nums, k, Slip::LosesEqualValues)
}

fn starts_from_zero(nums: Vec<i32>, k: usize) -> Vec<i32> {
    solve(&nums, k, Slip::StartsFromZero)
}
