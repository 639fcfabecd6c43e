//! Takes out the commonest value k times, counting afresh at every position.

fn top_k_frequent(mut nums: Vec<i32>, k: usize) -> Vec<i32> {
    let mut taken = Vec::new();
    for _ in 0..k {
        let best =
            *nums.iter().max_by_key(|&value| nums.iter().filter(|&other| other == value).count()).unwrap();
        nums.retain(|&value| value != best);
        taken.push(best);
    }
    taken
}
