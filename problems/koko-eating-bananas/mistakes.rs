//! The usual mistakes, each as one departure from the same search.

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    RoundsDown,
    SharesHoursBetweenPiles,
    StopsAtAnExactFit,
    HoursOverflow,
    TriesSpeedZero,
}

fn solve(piles: &[i32], h: i32, slip: Slip) -> i32 {
    let mut low = i32::from(slip != Slip::TriesSpeedZero);
    let mut high = piles.iter().copied().max().unwrap_or(1);
    let total: i64 = piles.iter().copied().map(i64::from).sum();
    // Only a search that moves past a speed that is enough can go on to try one that is slow enough to overflow.
    let past = i32::from(slip == Slip::HoursOverflow);
    while low < high + past {
        let speed = (low + high) / 2;
        let extra = if slip == Slip::RoundsDown { 0 } else { speed - 1 };
        let hours: i64 = piles.iter().map(|pile| i64::from((pile + extra) / speed)).sum();
        let hours = match slip {
            Slip::SharesHoursBetweenPiles => (total - 1) / i64::from(speed) + 1,
            Slip::HoursOverflow => i64::from(hours as i32),
            _ => hours,
        };
        match hours.cmp(&i64::from(h)) {
            Ordering::Equal if slip == Slip::StopsAtAnExactFit => return speed,
            Ordering::Greater => low = speed + 1,
            _ => high = speed - past,
        }
    }
    low
}

fn rounds_down(piles: Vec<i32>, h: i32) -> i32 {
    solve(&piles, h, Slip::RoundsDown)
}

fn shares_hours_between_piles(piles: Vec<i32>, h: i32) -> i32 {
    solve(&piles, h, Slip::SharesHoursBetweenPiles)
}

fn stops_at_an_exact_fit(piles: Vec<i32>, h: i32) -> i32 {
    solve(&piles, h, Slip::StopsAtAnExactFit)
}

fn hours_overflow(piles: Vec<i32>, h: i32) -> i32 {
    solve(&piles, h, Slip::HoursOverflow)
}

fn tries_speed_zero(piles: Vec<i32>, h: i32) -> i32 {
    solve(&piles, h, Slip::TriesSpeedZero)
}
