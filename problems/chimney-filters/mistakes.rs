//! The usual mistakes, each as one departure from the same greedy choice.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    PicksTheDirtiest,
    PicksTheHighestPercent,
    OneFilterEach,
    PercentOfTheOriginal,
    KeepsTheOldPriority,
}

fn solve(original: &[f64], percent: &[i32], filters: i32, slip: Slip) -> f64 {
    let mut soot = original.to_vec();
    let removed = |left: f64, at: usize| {
        let reaching = if slip == Slip::PercentOfTheOriginal { original[at] } else { left };
        left.min(reaching * f64::from(percent[at]) / 100.0)
    };
    let entry = |left: f64, at: usize| {
        let priority = match slip {
            Slip::PicksTheDirtiest => left,
            Slip::PicksTheHighestPercent => f64::from(percent[at]),
            Slip::KeepsTheOldPriority => removed(original[at], at),
            _ => removed(left, at),
        };
        (priority.abs().to_bits(), Reverse(at))
    };
    let mut heap: BinaryHeap<_> = (0..soot.len()).map(|at| entry(soot[at], at)).collect();
    for _ in 0..filters {
        let Some((_, Reverse(at))) = heap.pop() else { break };
        soot[at] -= removed(soot[at], at);
        if slip != Slip::OneFilterEach {
            heap.push(entry(soot[at], at));
        }
    }
    soot.iter().sum()
}

fn picks_the_dirtiest(soot: Vec<f64>, percent: Vec<i32>, filters: i32) -> f64 {
    solve(&soot, &percent, filters, Slip::PicksTheDirtiest)
}

fn picks_the_highest_percent(soot: Vec<f64>, percent: Vec<i32>, filters: i32) -> f64 {
    solve(&soot, &percent, filters, Slip::PicksTheHighestPercent)
}

fn one_filter_each(soot: Vec<f64>, percent: Vec<i32>, filters: i32) -> f64 {
    solve(&soot, &percent, filters, Slip::OneFilterEach)
}

fn percent_of_the_original(soot: Vec<f64>, percent: Vec<i32>, filters: i32) -> f64 {
    solve(&soot, &percent, filters, Slip::PercentOfTheOriginal)
}

fn keeps_the_old_priority(soot: Vec<f64>, percent: Vec<i32>, filters: i32) -> f64 {
    solve(&soot, &percent, filters, Slip::KeepsTheOldPriority)
}
