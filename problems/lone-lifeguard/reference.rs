//! Sweeps the times at which the number on duty really changes.

use std::collections::BTreeMap;

fn lone_periods(shifts: Vec<[i32; 2]>) -> Vec<[i32; 2]> {
    let mut changes = BTreeMap::new();
    for [start, end] in shifts {
        *changes.entry(start).or_insert(0) += 1;
        *changes.entry(end).or_insert(0) -= 1;
    }
    let (mut periods, mut on_duty, mut since) = (Vec::new(), 0, 0);
    for (time, change) in changes.into_iter().filter(|&(_, change)| change != 0) {
        if on_duty == 1 {
            periods.push([since, time]);
        }
        (on_duty, since) = (on_duty + change, time);
    }
    periods
}
