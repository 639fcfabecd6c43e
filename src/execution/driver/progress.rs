//! What the judge has seen of a driver's way through one request, and so what each case can have cost.
//!
//! Steps are those of `docs/drivers.md`: three to a case, of which the middle one is the solution's. The
//! stages of loading follow the same pattern, so loading counts as a request of one case.

use std::time::Duration;

use crate::system::process::TICK;

/// What a runtime's start, decoding and encoding may each take beyond a case's limit.
const OVERHEAD_ALLOWED: Duration = Duration::from_secs(10);

/// A step at which the driver was seen, with the CPU time at two moments within it or around it.
struct Sighting {
    step: u32,
    /// Read after the step had begun.
    begun_by: Duration,
    /// Read before the step had ended.
    lasted_until: Duration,
}

pub struct Progress {
    /// In order of step, and never empty.
    sightings: Vec<Sighting>,
    /// The first case that may have written any of `printed`.
    first_printer: usize,
    printed: u64,
    last_printed: u64,
}

impl Progress {
    pub fn new(cpu: Duration) -> Self {
        let start = Sighting { step: 0, begun_by: cpu, lasted_until: cpu };
        Self { sightings: vec![start], first_printer: 0, printed: 0, last_printed: 0 }
    }

    fn latest(&self) -> &Sighting {
        &self.sightings[self.sightings.len() - 1]
    }

    pub fn step(&self) -> u32 {
        self.latest().step
    }

    /// The case in hand, which is also the number of cases finished.
    pub fn case(&self) -> usize {
        self.step() as usize / 3
    }

    /// Notes a step, no earlier than the last, with the CPU time before and after it was read.
    pub fn see(&mut self, before: Duration, step: u32, after: Duration) {
        match self.sightings.last_mut() {
            Some(latest) if latest.step == step => latest.lasted_until = before,
            _ => self.sightings.push(Sighting { step, begun_by: after, lasted_until: before }),
        }
    }

    /// Whether the step in hand has certainly used more CPU time than it may.
    pub fn is_overdue(&self, limit: Duration) -> bool {
        let latest = self.latest();
        let allowed = if latest.step % 3 == 1 { limit } else { limit.saturating_add(OVERHEAD_ALLOWED) };
        latest.lasted_until.saturating_sub(latest.begun_by) > allowed
    }

    /// The CPU time that the call of `case` was seen to use, which is at most what it did use.
    pub fn least_time(&self, case: usize) -> Duration {
        let in_call = self.sightings.iter().find(|sighting| sighting.step as usize == 3 * case + 1);
        in_call.map_or(Duration::ZERO, |sighting| sighting.lasted_until.saturating_sub(sighting.begun_by))
    }

    /// The most CPU time that the call of a finished case can have used.
    pub fn most_time(&self, case: usize) -> Duration {
        let first_past =
            |step: usize| self.sightings.partition_point(|sighting| sighting.step as usize <= step);
        let before = &self.sightings[first_past(3 * case) - 1];
        let after = self.sightings.get(first_past(3 * case + 1)).unwrap_or(self.latest());
        // The clock of a running process lags.
        after.begun_by.saturating_sub(before.lasted_until) + TICK
    }

    /// The CPU time of the whole request so far.
    pub fn total_time(&self) -> Duration {
        self.latest().begun_by.saturating_sub(self.sightings[0].begun_by)
    }

    /// Counts the prints that were read after the latest sighting. If one case may by now have printed more
    /// than `limit`, returns the first that could be it.
    pub fn count_prints(&mut self, bytes: u64, limit: u64) -> Option<usize> {
        self.printed += bytes;
        if self.printed > limit {
            return Some(self.first_printer);
        }
        if self.case() > self.first_printer {
            // This case began after the sighting before, so only the last two reads can hold its prints.
            (self.first_printer, self.printed) = (self.case(), self.last_printed + bytes);
        }
        self.last_printed = bytes;
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seen(sightings: &[(u32, u64)]) -> Progress {
        let mut progress = Progress::new(Duration::ZERO);
        for &(step, cpu) in sightings {
            progress.see(Duration::from_millis(cpu), step, Duration::from_millis(cpu));
        }
        progress
    }

    #[test]
    fn only_time_in_one_call_counts_against_the_limit() {
        let limit = Duration::from_millis(100);
        assert!(seen(&[(1, 5), (1, 110)]).is_overdue(limit));
        assert!(!seen(&[(1, 5), (1, 90), (4, 95), (4, 180)]).is_overdue(limit));
        assert!(!seen(&[(0, 500), (2, 505), (2, 900)]).is_overdue(limit));
    }

    #[test]
    fn a_call_is_bounded_by_the_sightings_around_it() {
        let progress = seen(&[(0, 300), (1, 305), (1, 340), (7, 345), (9, 900)]);
        assert_eq!(progress.least_time(0), Duration::from_millis(35));
        assert_eq!(progress.most_time(0), Duration::from_millis(45) + TICK);
        assert_eq!(progress.most_time(1), Duration::from_millis(5) + TICK);
    }

    #[test]
    fn prints_are_counted_case_by_case() {
        let mut progress = seen(&[]);
        for case in 0..100 {
            progress.see(Duration::ZERO, 3 * case + 1, Duration::ZERO);
            assert_eq!(progress.count_prints(30, 100), None);
        }
        assert_eq!(progress.count_prints(41, 100), Some(99));
    }
}
