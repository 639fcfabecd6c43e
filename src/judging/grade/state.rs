//! Tells a solution that keeps state between calls from one that fails by chance. Both pass a failed case alone.

use std::time::{Duration, SystemTime};

use anyhow::Result;

use crate::judging::failure::Failure;

/// A solution that fails by chance almost never does so first at the same case this often.
const REPEATS: usize = 3;

/// The failure that comes first, again and again, when a fresh process runs the same cases in the same order.
/// `replay` runs them once. One replay may differ, since another job can interrupt it.
pub fn repeated_failure(replay: impl Fn() -> Result<Option<Failure>>) -> Result<Option<Failure>> {
    let (started, mut seen) = (since_1970().as_secs(), Vec::new());
    for round in 0..=REPEATS {
        if round == REPEATS - 1 {
            // A generator that is seeded with the time repeats itself, but only within one second.
            std::thread::sleep(Duration::from_secs(started + 1).saturating_sub(since_1970()));
        }
        let failure = replay()?;
        seen.extend(failure.as_ref().map(|failure| (failure.group.id, failure.index)));
        let most =
            seen.iter().map(|case| seen.iter().filter(|other| *other == case).count()).max().unwrap_or(0);
        if most == REPEATS {
            return Ok(failure);
        } else if most < round {
            break;
        }
    }
    Ok(None)
}

fn since_1970() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}
