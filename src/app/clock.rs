//! The clock of a mock, told second by second.

use std::path::Path;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use serde::Serialize;

use crate::model::units;
use crate::practice::Moment;
use crate::practice::mock::{self, Mock, Phase};
use crate::system::Home;

/// How long before the deadline the user is warned.
const WARNINGS: [Duration; 2] = [Duration::from_secs(5 * 60), Duration::from_secs(60)];

#[derive(Clone, Serialize)]
pub struct Clock {
    pub mock: u32,
    pub state: Phase,
    #[serde(rename = "seconds_left", serialize_with = "units::in_seconds")]
    pub left: Duration,
    pub is_near_end: bool,
    /// What has just become worth saying.
    pub notice: Option<String>,
}

/// Tells the time until the sender of `stop` is dropped. A mock that was over before is of interest only if `file`
/// is one of its own.
pub fn tick(home: &Home, file: &Path, stop: &Receiver<()>, tell: impl Fn(Clock)) {
    let (file, mut last) = (file.canonicalize().unwrap_or_default(), None::<Clock>);
    loop {
        let now = Moment::now();
        let is_followed = |mock: &Mock| match mock.phase(now) {
            Phase::Running => true,
            phase => {
                last.as_ref().is_some_and(|last| last.mock == mock.number)
                    || phase == Phase::TimeUp
                        && mock.folder.canonicalize().is_ok_and(|it| file.starts_with(it))
            }
        };
        let mock = mock::latest(home).ok().flatten().filter(is_followed);
        last = mock.map(|mock| Clock::new(&mock, now, last.as_ref()));
        last.iter().cloned().for_each(&tell);
        let fraction = last.as_ref().map(|clock| clock.left.subsec_millis()).filter(|&millis| millis > 100);
        let pause = Duration::from_millis(fraction.unwrap_or(1000).into());
        if stop.recv_timeout(pause) != Err(RecvTimeoutError::Timeout) {
            return;
        }
    }
}

impl Clock {
    fn new(mock: &Mock, now: Moment, last: Option<&Self>) -> Self {
        let (state, left, last) =
            (mock.phase(now), mock.left(now), last.filter(|last| last.mock == mock.number));
        let is_crossed = |&mark: &Duration| left <= mark && last.is_none_or(|last| last.left > mark);
        let notice = match state {
            Phase::Running => {
                WARNINGS.iter().any(is_crossed).then(|| format!("Only {} is left.", units::clock(left)))
            }
            Phase::TimeUp if last.is_none_or(|last| last.state != state) => {
                Some("Time is up, so later saves do not count. For the debrief: judge mock finish".to_owned())
            }
            Phase::TimeUp | Phase::Finished => None,
        };
        Self { mock: mock.number, state, left, is_near_end: left <= WARNINGS[0], notice }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_warning_and_the_end_are_told_once() {
        let mock: Mock =
            serde_json::from_str(include_str!("../../tests/fixtures/stored/mock-1.json")).unwrap();
        let (mut last, mut notices) = (None, Vec::new());
        for second in 0..400 {
            let clock = Clock::new(&mock, Moment(mock.deadline.0 - 360_000 + second * 1000), last.as_ref());
            notices.extend(last.insert(clock).notice.clone());
        }
        assert_eq!(notices[..2], ["Only 0:05:00 is left.", "Only 0:01:00 is left."]);
        assert!(notices.len() == 3 && notices[2].starts_with("Time is up"), "{notices:?}");
    }
}
