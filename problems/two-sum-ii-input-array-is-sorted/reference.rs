//! Moves two indexes inwards.

fn two_sum(numbers: Vec<i32>, target: i32) -> Vec<usize> {
    let (mut left, mut right) = (0, numbers.len() - 1);
    loop {
        match (numbers[left] + numbers[right]).cmp(&target) {
            Ordering::Less => left += 1,
            Ordering::Greater => right -= 1,
            Ordering::Equal => return vec![left + 1, right + 1],
        }
    }
}
