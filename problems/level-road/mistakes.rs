//! The usual mistakes, each as one departure from the same count.

use std::collections::HashMap;

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    MissesTheStart,
    CountsEachEndOnce,
    CountsEmptyStretches,
    CountOverflows,
    SurplusOverflows,
}

fn solve(heights: &[i32], level: i32, slip: Slip) -> i64 {
    let mut seen = HashMap::from([(0, i64::from(slip != Slip::MissesTheStart))]);
    let (mut surplus, mut stretches) = (0, 0);
    for height in heights {
        surplus += i64::from(height - level);
        let key = if slip == Slip::SurplusOverflows { i64::from(surplus as i32) } else { surplus };
        let earlier = seen.entry(key).or_insert(0);
        stretches += match slip {
            Slip::CountsEachEndOnce => i64::from(*earlier > 0),
            Slip::CountsEmptyStretches => *earlier + 1,
            _ => *earlier,
        };
        *earlier += 1;
    }
    if slip == Slip::CountOverflows {
        i64::from(stretches as i32)
    } else {
        stretches
    }
}

fn misses_the_start(heights: Vec<i32>, level: i32) -> i64 {
    solve(&heights, level, Slip::MissesTheStart)
}

fn counts_each_end_once(heights: Vec<i32>, level: i32) -> i64 {
    solve(&heights, level, Slip::CountsEachEndOnce)
}

fn counts_empty_stretches(heights: Vec<i32>, level: i32) -> i64 {
    solve(&heights, level, Slip::CountsEmptyStretches)
}

fn count_overflows(heights: Vec<i32>, level: i32) -> i64 {
    solve(&heights, level, Slip::CountOverflows)
}

fn surplus_overflows(heights: Vec<i32>, level: i32) -> i64 {
    solve(&heights, level, Slip::SurplusOverflows)
}
