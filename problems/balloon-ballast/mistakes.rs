//! The usual mistakes, each as one departure from the same table.

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    ReusesBags,
    IgnoresTheHooks,
    LeavesHooksEmpty,
    MergesEqualBags,
    ChecksOnlyTheRange,
}

fn solve(mut bags: Vec<usize>, hooks: usize, total: usize, slip: Slip) -> bool {
    bags.sort();
    if slip == Slip::MergesEqualBags {
        bags.dedup();
    }
    let mut counts = vec![0_u64; total + 1];
    counts[0] = 1;
    for &bag in &bags {
        for step in bag..=total {
            let weight = if slip == Slip::ReusesBags { step } else { total + bag - step };
            counts[weight] |= counts[weight - bag] << 1;
        }
    }
    match slip {
        Slip::IgnoresTheHooks => counts[total] != 0,
        Slip::LeavesHooksEmpty => counts[total].trailing_zeros() as usize <= hooks,
        Slip::ChecksOnlyTheRange => {
            (bags[..hooks].iter().sum()..=bags.iter().rev().take(hooks).sum()).contains(&total)
        }
        _ => counts[total] >> hooks & 1 == 1,
    }
}

fn reuses_bags(bags: Vec<usize>, hooks: usize, total: usize) -> bool {
    solve(bags, hooks, total, Slip::ReusesBags)
}

fn ignores_the_hooks(bags: Vec<usize>, hooks: usize, total: usize) -> bool {
    solve(bags, hooks, total, Slip::IgnoresTheHooks)
}

fn leaves_hooks_empty(bags: Vec<usize>, hooks: usize, total: usize) -> bool {
    solve(bags, hooks, total, Slip::LeavesHooksEmpty)
}

fn merges_equal_bags(bags: Vec<usize>, hooks: usize, total: usize) -> bool {
    solve(bags, hooks, total, Slip::MergesEqualBags)
}

fn checks_only_the_range(bags: Vec<usize>, hooks: usize, total: usize) -> bool {
    solve(bags, hooks, total, Slip::ChecksOnlyTheRange)
}
