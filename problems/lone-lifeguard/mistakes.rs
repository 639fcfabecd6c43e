//! The usual mistakes, each as one departure from the same sweep.

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    SplitsAtHandovers,
    KeepsEmptyPeriods,
    CountsAnyCover,
    MergesEqualShifts,
    OneChangeATime,
}

fn solve(mut shifts: Vec<[i32; 2]>, slip: Slip) -> Vec<[i32; 2]> {
    if slip == Slip::MergesEqualShifts {
        shifts.sort();
        shifts.dedup();
    }
    let mut changes: Vec<_> = shifts.iter().flat_map(|&[start, end]| [(start, 1), (end, -1)]).collect();
    changes.sort();
    if slip == Slip::OneChangeATime {
        changes.dedup();
    }
    let (mut periods, mut on_duty, mut since) = (Vec::<[i32; 2]>::new(), 0, 0);
    for (time, change) in changes {
        let counts = on_duty == 1 || on_duty > 1 && slip == Slip::CountsAnyCover;
        if counts && (since < time || slip == Slip::KeepsEmptyPeriods) {
            match periods.last_mut() {
                Some(last) if last[1] == since && slip != Slip::SplitsAtHandovers => last[1] = time,
                _ => periods.push([since, time]),
            }
        }
        (on_duty, since) = (on_duty + change, time);
    }
    periods
}

fn splits_at_handovers(shifts: Vec<[i32; 2]>) -> Vec<[i32; 2]> {
    solve(shifts, Slip::SplitsAtHandovers)
}

fn keeps_empty_periods(shifts: Vec<[i32; 2]>) -> Vec<[i32; 2]> {
    solve(shifts, Slip::KeepsEmptyPeriods)
}

fn counts_any_cover(shifts: Vec<[i32; 2]>) -> Vec<[i32; 2]> {
    solve(shifts, Slip::CountsAnyCover)
}

fn merges_equal_shifts(shifts: Vec<[i32; 2]>) -> Vec<[i32; 2]> {
    solve(shifts, Slip::MergesEqualShifts)
}

fn one_change_a_time(shifts: Vec<[i32; 2]>) -> Vec<[i32; 2]> {
    solve(shifts, Slip::OneChangeATime)
}
