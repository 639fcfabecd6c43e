//! Tries every three positions.

fn three_sum(nums: Vec<i32>) -> Vec<Vec<i32>> {
    let mut triples = BTreeSet::new();
    for third in 0..nums.len() {
        for second in 0..third {
            for first in 0..second {
                if nums[first] + nums[second] + nums[third] == 0 {
                    let mut triple = vec![nums[first], nums[second], nums[third]];
                    triple.sort_unstable();
                    triples.insert(triple);
                }
            }
        }
    }
    triples.into_iter().collect()
}
