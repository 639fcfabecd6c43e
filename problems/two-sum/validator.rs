//! Exactly one pair of positions has the sum.

fn validate(nums: Vec<i32>, target: i32) -> bool {
    let (mut earlier, mut pairs) = (HashMap::new(), 0);
    for value in nums {
        pairs += earlier.get(&(target - value)).unwrap_or(&0);
        *earlier.entry(value).or_insert(0) += 1;
    }
    pairs == 1
}
