//! Tries every pair.

fn two_sum(numbers: Vec<i32>, target: i32) -> Vec<usize> {
    let mut pairs = (0..numbers.len()).flat_map(|right| (0..right).map(move |left| (left, right)));
    let (left, right) = pairs.find(|&(left, right)| numbers[left] + numbers[right] == target).unwrap();
    vec![left + 1, right + 1]
}
