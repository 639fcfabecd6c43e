//! The usual mistakes.

/// Searches for each value's partner, from `gap` positions to its right.
fn search(numbers: &[i32], target: i32, gap: usize) -> Vec<usize> {
    let pair = |left: usize| {
        let wanted = target - numbers[left];
        let right = left + gap + numbers[left + gap..].partition_point(|&value| value < wanted);
        (numbers.get(right) == Some(&wanted)).then(|| vec![left + 1, right + 1])
    };
    (0..numbers.len()).find_map(pair).unwrap_or_default()
}

fn counts_from_zero(numbers: Vec<i32>, target: i32) -> Vec<usize> {
    search(&numbers, target, 1).into_iter().map(|position| position - 1).collect()
}

fn puts_the_larger_first(numbers: Vec<i32>, target: i32) -> Vec<usize> {
    search(&numbers, target, 1).into_iter().rev().collect()
}

fn pairs_with_itself(numbers: Vec<i32>, target: i32) -> Vec<usize> {
    search(&numbers, target, 0)
}

fn stops_above_the_target(mut numbers: Vec<i32>, target: i32) -> Vec<usize> {
    numbers.retain(|&value| value <= target);
    search(&numbers, target, 1)
}
