//! Exactly one pair of positions has the sum. The constraints keep the array sorted.

fn validate(numbers: Vec<i32>, target: i32) -> bool {
    let partners = |at: usize| {
        let (earlier, wanted) = (&numbers[..at], target - numbers[at]);
        earlier.partition_point(|&value| value <= wanted) - earlier.partition_point(|&value| value < wanted)
    };
    (0..numbers.len()).map(partners).sum::<usize>() == 1
}
