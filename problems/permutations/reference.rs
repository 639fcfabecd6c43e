//! Inserts each number at every place of every order so far.

fn permute(nums: Vec<i32>) -> Vec<Vec<i32>> {
    nums.into_iter().fold(vec![vec![]], |orders, x| {
        let grown = orders
            .iter()
            .flat_map(|order| (0..=order.len()).map(move |at| [&order[..at], &[x], &order[at..]].concat()));
        grown.collect()
    })
}
