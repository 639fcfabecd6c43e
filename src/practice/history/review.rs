//! When a solved problem is due again: at growing intervals, and sooner if it was a struggle.

use std::time::Duration;

use serde::Serialize;

use super::Moment;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const LONGEST_INTERVAL: Duration = DAY.saturating_mul(365);
/// One rejected submit is a slip.
const SEVERAL_REJECTIONS: u64 = 2;

/// What solving a problem took.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Effort {
    Unaided,
    Tries,
    /// A hint, the editorial or a model solution.
    Help,
}

#[derive(Debug, Clone, Copy, Default, Serialize)]
pub struct Review {
    /// None while it is unsolved.
    #[serde(rename = "due_at_ms")]
    pub due: Option<Moment>,
    /// Of the last solving that counted.
    pub effort: Option<Effort>,
    #[serde(skip)]
    pub interval: Duration,
    /// Whether the user has begun to solve it, for the first time or again, and has not yet passed.
    #[serde(skip)]
    pub is_under_way: bool,
    #[serde(skip)]
    was_helped: bool,
    #[serde(skip)]
    rejections: u64,
}

impl Review {
    pub(super) fn start(&mut self, at: Moment) {
        self.is_under_way |= self.counts(at);
    }

    pub(super) fn help(&mut self, at: Moment) {
        self.was_helped |= self.counts(at);
    }

    pub(super) fn reject(&mut self, at: Moment) {
        self.start(at);
        self.rejections += u64::from(self.counts(at));
    }

    pub(super) fn pass(&mut self, at: Moment) {
        if !self.counts(at) {
            return;
        }
        let (effort, interval) = match self {
            Self { was_helped: true, .. } => (Effort::Help, DAY),
            Self { rejections: SEVERAL_REJECTIONS.., .. } => (Effort::Tries, 2 * DAY),
            _ => (Effort::Unaided, (self.interval * 5 / 2).clamp(4 * DAY, LONGEST_INTERVAL)),
        };
        *self = Self { due: Some(at.after(interval)), effort: Some(effort), interval, ..Self::default() };
    }

    /// What follows soon after a solving, such as reading the editorial or polishing the code, tells nothing of memory.
    fn counts(&self, at: Moment) -> bool {
        self.due.is_none_or(|due| due.since(at) <= self.interval / 2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The days between each pass and when it is next due. A step is a letter for what happens, and its day.
    fn intervals(steps: &[(char, u32)]) -> Vec<u64> {
        let (mut review, mut days) = (Review::default(), Vec::new());
        for &(what, day) in steps {
            let at = Moment(0).after(DAY * day);
            match what {
                'h' => review.help(at),
                'r' => review.reject(at),
                _ => {
                    review.pass(at);
                    days.push(review.due.unwrap().since(at).as_secs() / DAY.as_secs());
                }
            }
        }
        days
    }

    #[test]
    fn intervals_grow_and_a_struggle_shortens_them() {
        assert_eq!(intervals(&[('r', 0), ('p', 0), ('p', 4), ('p', 14)]), [4, 10, 25]);
        assert_eq!(intervals(&[('h', 0), ('p', 0), ('p', 1), ('r', 5), ('r', 5), ('p', 5)]), [1, 4, 2]);
    }

    #[test]
    fn what_follows_right_after_a_pass_changes_nothing() {
        assert_eq!(intervals(&[('p', 0), ('h', 0), ('r', 1), ('r', 1), ('p', 1), ('p', 4)]), [4, 3, 10]);
    }
}
