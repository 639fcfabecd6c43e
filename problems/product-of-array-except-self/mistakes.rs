//! The usual mistakes.

fn divides_by_zero(nums: Vec<i32>) -> Vec<i32> {
    let total: i32 = nums.iter().product();
    nums.iter().map(|value| total / value).collect()
}

fn ignores_a_second_zero(nums: Vec<i32>) -> Vec<i32> {
    let total: i32 = nums.iter().filter(|&&value| value != 0).product();
    let has_zero = nums.contains(&0);
    let product = |value| match value {
        0 => total,
        _ if has_zero => 0,
        _ => total / value,
    };
    nums.into_iter().map(product).collect()
}

fn skips_equal_values(nums: Vec<i32>) -> Vec<i32> {
    let mut known = HashMap::new();
    let without = |value| nums.iter().filter(|&&other| other != value).product();
    nums.iter().map(|&value| *known.entry(value).or_insert_with(|| without(value))).collect()
}

fn includes_itself(nums: Vec<i32>) -> Vec<i32> {
    vec![nums.iter().product(); nums.len()]
}
