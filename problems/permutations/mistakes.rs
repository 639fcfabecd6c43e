//! The usual mistakes.

fn fill(nums: &mut [i32], place: usize, swaps_back: bool) -> Vec<Vec<i32>> {
    let mut all = if place == nums.len() { vec![nums.to_vec()] } else { vec![] };
    for index in place..nums.len() {
        nums.swap(place, index);
        all.extend(fill(nums, place + 1, swaps_back));
        if swaps_back {
            nums.swap(place, index);
        }
    }
    all
}

fn never_swaps_back(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
    fill(&mut nums, 0, false)
}

/// The first descent uses up every number, so it finds the only order.
fn never_frees(nums: Vec<i32>) -> Vec<Vec<i32>> {
    vec![nums]
}

fn shares_one_list(nums: Vec<i32>) -> Vec<Vec<i32>> {
    vec![nums.clone(); (1..=nums.len()).product()]
}

fn starts_unsorted(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
    fill(&mut nums, 0, true).into_iter().filter(|order| *order >= nums).collect()
}
