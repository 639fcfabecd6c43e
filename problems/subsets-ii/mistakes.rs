//! The usual mistakes.

fn extend(rest: &[i32], path: &[i32], skips: bool) -> Vec<Vec<i32>> {
    let mut all = vec![path.to_vec()];
    for index in (0..rest.len()).filter(|&index| !skips || index == 0 || rest[index] != rest[index - 1]) {
        all.extend(extend(&rest[index + 1..], &[path, &[rest[index]]].concat(), skips));
    }
    all
}

fn keeps_repeats(nums: Vec<i32>) -> Vec<Vec<i32>> {
    extend(&nums, &[], false)
}

fn forgets_to_sort(nums: Vec<i32>) -> Vec<Vec<i32>> {
    extend(&nums, &[], true)
}

fn drops_every_copy(nums: Vec<i32>) -> Vec<Vec<i32>> {
    extend(&Vec::from_iter(BTreeSet::from_iter(nums)), &[], false)
}

fn set_without_sorting(nums: Vec<i32>) -> Vec<Vec<i32>> {
    Vec::from_iter(BTreeSet::from_iter(extend(&nums, &[], false)))
}
