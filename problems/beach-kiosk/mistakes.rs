//! The usual mistakes, each as one departure from the same recurrence.

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    OpensOnlyOnce,
    ClosesAtEveryLoss,
    MustOpen,
    FirstDayIsFree,
    TotalOverflows,
}

fn solve(profit: &[i64], fee: i64, slip: Slip) -> i64 {
    let stored = |total: i64| if slip == Slip::TotalOverflows { i64::from(total as i32) } else { total };
    let (mut best, mut best_opened) = (0, i64::MIN);
    let mut open = if slip == Slip::FirstDayIsFree { 0 } else { -fee };
    for &earned in profit {
        let before = if slip == Slip::OpensOnlyOnce { 0 } else { best };
        open = stored(open.max(before - fee) + earned);
        best = best.max(open);
        best_opened = best_opened.max(open);
        if slip == Slip::ClosesAtEveryLoss && earned < 0 {
            open = best - fee;
        }
    }
    if slip == Slip::MustOpen {
        best_opened
    } else {
        best
    }
}

fn opens_only_once(profit: Vec<i64>, fee: i64) -> i64 {
    solve(&profit, fee, Slip::OpensOnlyOnce)
}

fn closes_at_every_loss(profit: Vec<i64>, fee: i64) -> i64 {
    solve(&profit, fee, Slip::ClosesAtEveryLoss)
}

fn must_open(profit: Vec<i64>, fee: i64) -> i64 {
    solve(&profit, fee, Slip::MustOpen)
}

fn first_day_is_free(profit: Vec<i64>, fee: i64) -> i64 {
    solve(&profit, fee, Slip::FirstDayIsFree)
}

fn total_overflows(profit: Vec<i64>, fee: i64) -> i64 {
    solve(&profit, fee, Slip::TotalOverflows)
}
