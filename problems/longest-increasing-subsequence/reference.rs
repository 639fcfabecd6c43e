//! Keeps the least last value for each length.

fn length_of_lis(nums: Vec<i32>) -> i32 {
    let mut tails = Vec::new();
    for x in nums {
        let at = tails.partition_point(|&tail| tail < x);
        if at == tails.len() {
            tails.push(x);
        }
        tails[at] = x;
    }
    tails.len() as i32
}
