//! The usual mistakes.

/// Always bursts the balloon for which `rank` of it and its neighbours is least.
fn greedy(nums: &[i32], rank: fn(&[i32]) -> i32) -> i32 {
    let (mut row, mut coins) = ([&[1], nums, &[1]].concat(), 0);
    while let Some((before, three)) = row.windows(3).enumerate().min_by_key(|(_, three)| rank(three)) {
        coins += three.iter().product::<i32>();
        row.remove(before + 1);
    }
    coins
}

fn least_first(nums: Vec<i32>) -> i32 {
    greedy(&nums, |three| three[1])
}

fn richest_first(nums: Vec<i32>) -> i32 {
    greedy(&nums, |three| -three.iter().product::<i32>())
}

fn table(nums: &[i32], lefts: impl Iterator<Item = usize>, looks_outside: bool) -> i32 {
    let row = [&[1], nums, &[1]].concat();
    let mut best = vec![vec![0; row.len()]; row.len()];
    for left in lefts {
        for right in left + 2..row.len() {
            for at in left + 1..right {
                let beside = if looks_outside { row[left] * row[right] } else { row[at - 1] * row[at + 1] };
                best[left][right] =
                    max(best[left][right], best[left][at] + best[at][right] + row[at] * beside);
            }
        }
    }
    best[0][row.len() - 1]
}

fn uses_the_first_neighbours(nums: Vec<i32>) -> i32 {
    table(&nums, (0..nums.len()).rev(), false)
}

fn fills_in_reading_order(nums: Vec<i32>) -> i32 {
    table(&nums, 0..nums.len(), true)
}
