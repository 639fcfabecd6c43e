//! The weight of a real choice of bags, or one that is off by a little or by a bag.

fn generate(seed: i64, size: usize) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let heaviest = [10, 40, 150][below(3)];
    let mut bags: Vec<_> = (0..=size).map(|_| 1 + below(heaviest)).collect();
    let hooks = 1 + below(bags.len());
    let chosen: usize = bags[..hooks].iter().sum();
    let total =
        [chosen, chosen, chosen + 1, chosen - 1, chosen - bags[0], chosen - bags[0] + bags[hooks - 1]]
            [below(6)]
        .max(1);
    for last in 1..bags.len() {
        bags.swap(last, below(last + 1));
    }
    format!("[{bags:?}, {hooks}, {total}]")
}
