//! The usual mistakes.

/// The least totals that end on the last two steps, given those for the first two.
fn last_two(cost: &[i32], first_two: (i32, i32)) -> (i32, i32) {
    cost[2..].iter().fold(first_two, |(below, here), price| (here, price + min(below, here)))
}

fn starts_on_the_first(cost: Vec<i32>) -> i32 {
    let (below, last) = last_two(&cost, (cost[0], cost[0] + cost[1]));
    min(below, last)
}

fn ends_on_the_last(cost: Vec<i32>) -> i32 {
    last_two(&cost, (cost[0], cost[1])).1
}

fn takes_the_cheaper_step(cost: Vec<i32>) -> i32 {
    let (mut next, mut total) = (0, 0);
    while next + 1 < cost.len() {
        let step = if cost[next] < cost[next + 1] { next } else { next + 1 };
        total += cost[step];
        next = step + 1;
    }
    total
}
