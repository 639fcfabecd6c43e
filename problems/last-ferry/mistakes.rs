//! The usual mistakes, each as one departure from the same backward search.

use std::collections::BinaryHeap;

#[derive(PartialEq)]
enum Fault {
    BeforeFirst,
    TowardsZero,
    TimeToChange,
    FirstSight,
    ZeroIsImpossible,
    NarrowTimes,
}

fn solve(n: i32, ferries: &[Vec<i32>], deadline: i64, fault: Fault) -> i64 {
    let deadline = if fault == Fault::NarrowTimes { i64::from(deadline as i32) } else { deadline };
    let mut arriving = vec![Vec::new(); n as usize];
    ferries.iter().for_each(|ferry| arriving[ferry[1] as usize].push(ferry));
    let mut latest = vec![-1; n as usize];
    latest[n as usize - 1] = deadline;
    let mut heap = BinaryHeap::from([(deadline, n as usize - 1)]);
    while let Some((time, port)) = heap.pop() {
        for ferry in std::mem::take(&mut arriving[port]) {
            let [first, period, duration] = [ferry[2], ferry[3], ferry[4]].map(i64::from);
            let slack = time - duration - first - i64::from(fault == Fault::TimeToChange);
            let turn = if fault == Fault::TowardsZero { slack / period } else { slack.div_euclid(period) };
            let (origin, sails) = (ferry[0] as usize, first + turn * period);
            let is_refused = match fault {
                Fault::BeforeFirst => false,
                Fault::FirstSight => turn < 0 || latest[origin] >= 0,
                Fault::ZeroIsImpossible => turn < 0 || sails == 0,
                _ => turn < 0,
            };
            if !is_refused && sails > latest[origin] {
                latest[origin] = sails;
                heap.push((sails, origin));
            }
        }
    }
    latest[0]
}

fn sails_before_the_first(n: i32, ferries: Vec<Vec<i32>>, deadline: i64) -> i64 {
    solve(n, &ferries, deadline, Fault::BeforeFirst)
}

fn rounds_towards_zero(n: i32, ferries: Vec<Vec<i32>>, deadline: i64) -> i64 {
    solve(n, &ferries, deadline, Fault::TowardsZero)
}

fn needs_time_to_change(n: i32, ferries: Vec<Vec<i32>>, deadline: i64) -> i64 {
    solve(n, &ferries, deadline, Fault::TimeToChange)
}

fn settles_on_first_sight(n: i32, ferries: Vec<Vec<i32>>, deadline: i64) -> i64 {
    solve(n, &ferries, deadline, Fault::FirstSight)
}

fn zero_is_impossible(n: i32, ferries: Vec<Vec<i32>>, deadline: i64) -> i64 {
    solve(n, &ferries, deadline, Fault::ZeroIsImpossible)
}

fn narrow_times(n: i32, ferries: Vec<Vec<i32>>, deadline: i64) -> i64 {
    solve(n, &ferries, deadline, Fault::NarrowTimes)
}
