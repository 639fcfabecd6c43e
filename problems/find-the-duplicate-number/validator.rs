//! Exactly one value is repeated.

fn validate(mut nums: Vec<i32>) -> bool {
    nums.sort();
    let repeated: HashSet<_> =
        nums.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]).collect();
    repeated.len() == 1
}
