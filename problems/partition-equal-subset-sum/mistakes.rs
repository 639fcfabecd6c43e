//! The usual mistakes.

fn reaches_half(nums: &[i32], reuses: bool) -> bool {
    let half = nums.iter().sum::<i32>() as usize / 2;
    let mut reachable = vec![false; half + 1];
    reachable[0] = true;
    for x in nums.iter().map(|&x| x as usize) {
        for step in x..=half {
            let sum = if reuses { step } else { half + x - step };
            reachable[sum] |= reachable[sum - x];
        }
    }
    reachable[half]
}

fn ignores_an_odd_total(nums: Vec<i32>) -> bool {
    reaches_half(&nums, false)
}

fn reuses_numbers(nums: Vec<i32>) -> bool {
    nums.iter().sum::<i32>() % 2 == 0 && reaches_half(&nums, true)
}

fn fills_the_lighter_side(mut nums: Vec<i32>) -> bool {
    nums.sort();
    nums.iter().rfold(0, |difference: i32, x| (difference - x).abs()) == 0
}

fn even_is_enough(nums: Vec<i32>) -> bool {
    nums.iter().sum::<i32>() % 2 == 0
}
