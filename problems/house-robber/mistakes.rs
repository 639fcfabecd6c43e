//! The usual mistakes.

fn every_other_house(nums: Vec<i32>) -> i32 {
    max(nums.iter().step_by(2).sum(), nums.iter().skip(1).step_by(2).sum())
}

fn richest_first(nums: Vec<i32>) -> i32 {
    let mut houses: Vec<_> = (0..nums.len()).collect();
    houses.sort_by_key(|&house| Reverse(nums[house]));
    let mut taken: Vec<usize> = Vec::new();
    for house in houses {
        if taken.iter().all(|other| other.abs_diff(house) > 1) {
            taken.push(house);
        }
    }
    taken.iter().map(|&house| nums[house]).sum()
}

fn must_take_the_last(nums: Vec<i32>) -> i32 {
    nums.iter().fold((0, 0), |(left, taken), money| (max(left, taken), left + money)).1
}

fn must_take_the_second(nums: Vec<i32>) -> i32 {
    if nums.len() <= 2 {
        return *nums.iter().max().unwrap();
    }
    nums[2..].iter().fold((nums[0], nums[1]), |(before, best), money| (best, max(best, before + money))).1
}
