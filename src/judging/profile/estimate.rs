//! Whether a solution will keep to the time limit at the largest input.

use std::time::Duration;

use serde::Serialize;

use super::fit::Growth;
use super::sizes::{Point, is_near};
use crate::model::units;

/// Far beyond any limit, and still a number.
const FOREVER: f64 = 1e18;

#[derive(Serialize)]
pub struct Estimate {
    pub prospect: Prospect,
    /// The largest size of the problem if that is known, and else the largest that was timed.
    pub largest: u64,
    #[serde(skip)]
    pub is_largest_known: bool,
    #[serde(rename = "limit_ms", serialize_with = "units::in_ms")]
    pub limit: Duration,
    /// The least and the most to expect at the largest input. None where nothing is known of them.
    pub least_ms: Option<f64>,
    pub most_ms: Option<f64>,
    /// Whether the largest input was timed, not estimated.
    pub measured: bool,
    /// The size at which it ran out of time, if it did.
    pub too_slow_at: Option<u64>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Prospect {
    Holds,
    /// Within a factor of two of the limit, so that the machine decides.
    Tight,
    TooSlow,
    Unknown,
}

impl Estimate {
    pub fn new(
        last: Option<&Point>,
        growth: Option<&Growth>,
        too_slow_at: Option<u64>,
        largest: Option<u64>,
        limit: Duration,
    ) -> Self {
        let is_largest_known = largest.is_some();
        let largest = largest.or(too_slow_at).or(last.map(|last| last.size)).unwrap_or(0);
        let last = last.filter(|_| too_slow_at.is_none() && is_largest_known);
        let is_measured = last.is_some_and(|last| is_near(last.size, largest));
        let factors =
            if is_measured { Some((1.0, 1.0)) } else { growth.map(|growth| growth.factors(largest as f64)) };
        let seconds = last.zip(factors).map(|(last, (least, most))| {
            let scaled = |factor: f64| (last.time.as_secs_f64() * factor).min(FOREVER);
            (scaled(least), scaled(most))
        });
        let prospect_of = |seconds: f64| match seconds / limit.as_secs_f64() {
            ..0.5 => Prospect::Holds,
            ..2.0 => Prospect::Tight,
            _ => Prospect::TooSlow,
        };
        let prospect = match seconds.map(|(least, most)| (prospect_of(least), prospect_of(most))) {
            _ if too_slow_at.is_some() => Prospect::TooSlow,
            Some((best, worst)) if best == worst => best,
            Some((Prospect::Holds, Prospect::TooSlow)) | None => Prospect::Unknown,
            Some(_) => Prospect::Tight,
        };
        let (least_ms, most_ms) = seconds.map(|(least, most)| (least * 1e3, most * 1e3)).unzip();
        Self {
            prospect,
            largest,
            is_largest_known,
            limit,
            least_ms,
            most_ms,
            measured: is_measured,
            too_slow_at,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quadratic_solution_is_judged_by_how_far_the_largest_input_lies() {
        let timings: Vec<_> = (0..=10).map(|power| 2_f64.powi(power)).map(|n| (n, 1e-7 * n * n)).collect();
        let growth = Growth::of(&timings);
        let last = Point { size: 1024, time: Duration::from_secs_f64(timings[10].1), reference_time: None };
        let estimate = |growth, too_slow_at, largest| {
            Estimate::new(Some(&last), growth, too_slow_at, Some(largest), Duration::from_secs(2))
        };
        let prospects =
            [1024, 2000, 4000, 100_000].map(|largest| estimate(growth.as_ref(), None, largest).prospect);
        assert_eq!(prospects, [Prospect::Holds, Prospect::Holds, Prospect::Tight, Prospect::TooSlow]);
        let Estimate { least_ms, most_ms, .. } = estimate(growth.as_ref(), None, 100_000);
        assert!(990e3 < least_ms.unwrap() && most_ms.unwrap() < 1010e3, "{least_ms:?} to {most_ms:?}");
        assert_eq!(estimate(None, None, 100_000).prospect, Prospect::Unknown);
        assert_eq!(estimate(growth.as_ref(), Some(1100), 1100).prospect, Prospect::TooSlow);
    }
}
