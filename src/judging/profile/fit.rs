//! Finds the class of growth that fits some timings, and those that the timings cannot rule out.
//!
//! Each class is tried as `time = fixed + rate × shape(size)`, by least absolute errors of the logarithms, so
//! that a few disturbed timings do not bend it.

use std::cmp::Ordering;

use serde::ser::{Serialize, SerializeMap, Serializer};

/// Added to every time: differences below it come from caches and from the clock.
const CLOCK_NOISE: f64 = 3e-7;
/// Times below this share of the longest are left out, since terms of lower order rule there.
const TAIL: f64 = 1.0 / 300.0;
const LEAST_POINTS: usize = 4;
const TAIL_POINTS: usize = 6;
const LEAST_SPAN: f64 = 3.0;
/// A class whose curve rises by less than this is a constant under another name.
const LEAST_RISE: f64 = 1.6;
/// One call may take this long for no reason but cold caches.
const COLD_CALL: f64 = 2e-5;
/// An error is the mean of `|ln(measured / fitted)|`, in which no point counts for more than this.
const OUTLIER: f64 = 0.7;
/// A rival's error is at most this far above the best.
const RIVAL_FACTOR: f64 = 1.25;
const RIVAL_MARGIN: f64 = 0.04;
/// Of classes whose errors are this close, the simplest is the best.
const TIE: f64 = 0.025;
const POOR_ERROR: f64 = 0.24;
/// An exponential has its base to choose as well, which lets it pass for a polynomial.
const EXPONENTIAL_PENALTY: f64 = 0.04;

#[derive(Debug, Clone, Copy, PartialEq)]
enum Class {
    Constant,
    Logarithmic,
    Linear,
    Linearithmic,
    Quadratic,
    Cubic,
    /// The time gains a factor of e with each `e_fold` of size.
    Exponential {
        e_fold: f64,
    },
}

#[derive(Debug, Clone, Copy)]
struct Fit {
    class: Class,
    fixed: f64,
    /// The part that grows, at the size `top`.
    at_top: f64,
    top: f64,
    error: f64,
}

#[derive(Debug)]
pub struct Growth {
    best: Fit,
    rivals: Vec<Fit>,
    /// The power of the size by which the time rises over the largest sizes.
    pub power: f64,
}

impl Class {
    /// The simplest first.
    const WITHOUT_BASE: [Self; 6] =
        [Self::Constant, Self::Logarithmic, Self::Linear, Self::Linearithmic, Self::Quadratic, Self::Cubic];

    fn name(self) -> &'static str {
        match self {
            Self::Constant => "O(1)",
            Self::Logarithmic => "O(log n)",
            Self::Linear => "O(n)",
            Self::Linearithmic => "O(n log n)",
            Self::Quadratic => "O(n^2)",
            Self::Cubic => "O(n^3)",
            Self::Exponential { .. } => "exponential",
        }
    }

    /// As a share of its value at `top`.
    fn shape(self, size: f64, top: f64) -> f64 {
        let (share, logarithm) = (size / top, size.ln_1p() / top.ln_1p());
        match self {
            Self::Constant => 1.0,
            Self::Logarithmic => logarithm,
            Self::Linear => share,
            Self::Linearithmic => share * logarithm,
            Self::Quadratic => share.powi(2),
            Self::Cubic => share.powi(3),
            Self::Exponential { e_fold } => ((size - top) / e_fold).exp(),
        }
    }
}

impl Fit {
    /// The best curve of the class. None if each rises too little to be more than a constant.
    fn best(class: Class, points: &[(f64, f64)]) -> Option<Self> {
        let fixed_shares = (-8..=40).map(|eighths| 10_f64.powf(-f64::from(eighths) / 8.0)).chain([0.0]);
        let fits = fixed_shares.map(|share| Self::scaled(class, share, points));
        let rises = |fit: &Self| fit.time(fit.top) >= LEAST_RISE * fit.time(points[0].0);
        fits.filter(|fit| class == Class::Constant || rises(fit)).min_by(Self::by_error)
    }

    /// The curve whose fixed part is this share of `at_top`, with half of the points on each side.
    fn scaled(class: Class, fixed_share: f64, points: &[(f64, f64)]) -> Self {
        let top = points[points.len() - 1].0;
        let gap = |&(size, time): &(f64, f64)| (time / (fixed_share + class.shape(size, top))).ln();
        let mut gaps: Vec<_> = points.iter().map(gap).collect();
        gaps.sort_by(f64::total_cmp);
        let median = gaps[gaps.len() / 2];
        let errors: f64 = gaps.iter().map(|gap| (gap - median).abs().min(OUTLIER)).sum();
        let penalty = if matches!(class, Class::Exponential { .. }) { EXPONENTIAL_PENALTY } else { 0.0 };
        let at_top = median.exp();
        Self { class, fixed: fixed_share * at_top, at_top, top, error: errors / gaps.len() as f64 + penalty }
    }

    fn by_error(&self, other: &Self) -> Ordering {
        self.error.total_cmp(&other.error)
    }

    fn time(&self, size: f64) -> f64 {
        self.fixed + self.at_top * self.class.shape(size, self.top)
    }
}

impl Serialize for Growth {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut fields = out.serialize_map(None)?;
        fields.serialize_entry("best", self.name())?;
        fields.serialize_entry("also_fits", &self.rivals())?;
        fields.serialize_entry("clear", &(!self.is_poor() && self.rivals().is_empty()))?;
        fields.serialize_entry("power", &self.power)?;
        fields.end()
    }
}

impl Growth {
    /// From sizes, rising, and their seconds. None where they are too few or too close to tell anything.
    pub fn of(timings: &[(f64, f64)]) -> Option<Self> {
        let (&(least, _), &(top, longest)) = timings.first().zip(timings.last())?;
        if timings.len() < LEAST_POINTS || top < least * LEAST_SPAN {
            return None;
        }
        let tail = timings.iter().rev().take_while(|(_, time)| *time >= longest * TAIL).count();
        let tail = &timings[timings.len().saturating_sub(tail.max(TAIL_POINTS))..];
        let points: Vec<_> = tail.iter().map(|&(size, time)| (size, time + CLOCK_NOISE)).collect();

        let e_folds = (6..40).map(|halves| (top - points[0].0) / (f64::from(halves) / 2.0));
        let exponentials = e_folds.filter_map(|e_fold| Fit::best(Class::Exponential { e_fold }, &points));
        let others = Class::WITHOUT_BASE.into_iter().filter_map(|class| Fit::best(class, &points));
        let mut fits: Vec<_> = others.chain(exponentials.min_by(Fit::by_error)).collect();

        // To a fit that forgives outliers, a late rise is no rise, and one late outlier is any steep class.
        match rises(&points) {
            true => fits.retain(|fit| fit.class != Class::Constant),
            false => {
                let flat = fits[0].error;
                fits.retain(|fit| {
                    matches!(fit.class, Class::Constant | Class::Logarithmic) && fit.error <= flat
                });
            }
        }
        let closest = fits.iter().copied().min_by(Fit::by_error)?;
        // Memory gets slower as an input outgrows the caches, which looks just like a logarithm.
        let is_lookalike = |fit: &Fit| closest.class == Class::Linearithmic && fit.class == Class::Linear;
        fits.retain(|fit| fit.error <= closest.error * RIVAL_FACTOR + RIVAL_MARGIN || is_lookalike(fit));
        let best =
            *fits.iter().find(|fit| fit.class == Class::Constant || fit.error <= closest.error + TIE)?;
        fits.retain(|fit| fit.class != best.class);

        let [(from, from_time), .., (to, to_time)] = points[points.len() - LEAST_POINTS..] else {
            return None;
        };
        Some(Self { best, rivals: fits, power: (to_time / from_time).log(to / from).max(0.0) })
    }

    pub fn name(&self) -> &'static str {
        self.best.class.name()
    }

    /// The other classes that fit about as well.
    pub fn rivals(&self) -> Vec<&'static str> {
        self.rivals.iter().map(|fit| fit.class.name()).collect()
    }

    /// Whether even the best class is far from the timings.
    pub fn is_poor(&self) -> bool {
        self.best.error > POOR_ERROR
    }

    pub fn is_flat(&self) -> bool {
        self.best.class == Class::Constant
    }

    /// The least and the most by which the time may be multiplied, from the last size timed to `size`.
    pub(super) fn factors(&self, size: f64) -> (f64, f64) {
        let top = self.best.top;
        let fitted = self.rivals.iter().chain([&self.best]).map(|fit| fit.time(size) / fit.time(top));
        let factors = fitted.chain(self.is_poor().then(|| (size / top).powf(self.power)));
        factors.fold((f64::INFINITY, 0.0), |(least, most), factor| (least.min(factor), most.max(factor)))
    }
}

/// Whether the last two times are clearly above those of the smaller sizes, or the last is far above them.
fn rises(points: &[(f64, f64)]) -> bool {
    let mut early: Vec<_> = points[..points.len() / 2].iter().map(|&(_, time)| time).collect();
    early.sort_by(f64::total_cmp);
    let rise = |from_end: usize| points[points.len() - from_end].1 / early[(early.len() - 1) / 2];
    rise(1).min(rise(2)) >= LEAST_RISE
        || (rise(1) >= LEAST_RISE * LEAST_RISE && points[points.len() - 1].1 > COLD_CALL)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Timings at these sizes, each off by up to `noise` in a fixed pattern.
    fn timings(sizes: impl Iterator<Item = f64>, noise: f64, seconds: fn(f64) -> f64) -> Vec<(f64, f64)> {
        let wobble = [0.3, -1.0, 0.8, 0.0, -0.5, 1.0, -0.2].into_iter().cycle();
        sizes.zip(wobble).map(|(size, wobble)| (size, seconds(size) * (1.0 + noise * wobble))).collect()
    }

    fn doublings(last: i32) -> impl Iterator<Item = f64> {
        (0..=last).map(|power| 2_f64.powi(power))
    }

    #[test]
    fn each_class_is_told_through_a_fixed_cost_and_noise() {
        let told = |timings: Vec<(f64, f64)>| {
            let growth = Growth::of(&timings).unwrap();
            assert!(!growth.is_poor(), "{growth:?}");
            [vec![growth.name()], growth.rivals()].concat()
        };
        assert_eq!(told(timings(doublings(30), 0.3, |_| 4e-7)), ["O(1)"]);
        assert_eq!(told(timings(doublings(30), 0.1, |n| 1e-6 + 3e-7 * n.log2())), ["O(log n)"]);
        assert_eq!(told(timings(doublings(17), 0.03, |n| 2e-6 + 1e-7 * n)), ["O(n)"]);
        assert_eq!(
            told(timings(doublings(17), 0.03, |n| 2e-6 + 1e-7 * n * n.log2())),
            ["O(n log n)", "O(n)"]
        );
        assert_eq!(told(timings(doublings(12), 0.15, |n| 2e-6 + 2e-7 * n + 3e-8 * n * n)), ["O(n^2)"]);
        assert_eq!(told(timings(doublings(8), 0.15, |n| 2e-6 + 3e-8 * n.powi(3))), ["O(n^3)"]);
        let steps = (2..14).map(|step| f64::from(step * 2));
        assert_eq!(told(timings(steps, 0.1, |n| 1e-6 + 1e-7 * 1.6_f64.powf(n))), ["exponential"]);
    }

    #[test]
    fn a_few_disturbed_timings_do_not_change_the_class() {
        let mut disturbed = timings(doublings(15), 0.05, |n| 3e-8 + 2e-10 * n * n);
        disturbed[12].1 *= 3.0;
        disturbed[13].1 *= 2.5;
        let growth = Growth::of(&disturbed).unwrap();
        assert_eq!((growth.name(), growth.rivals()), ("O(n^2)", vec![]));
    }

    #[test]
    fn growth_that_only_just_clears_a_large_fixed_cost_is_not_constant() {
        let growth = Growth::of(&timings(doublings(17), 0.05, |n| 0.02 + 4e-7 * n)).unwrap();
        assert!(growth.name().starts_with("O(n") && !growth.rivals().contains(&"O(1)"), "{growth:?}");
    }

    #[test]
    fn one_cold_call_at_the_end_is_no_growth() {
        let mut flat = timings(doublings(30), 0.2, |_| 9e-7);
        flat[30].1 = 4e-6;
        let growth = Growth::of(&flat).unwrap();
        assert_eq!((growth.name(), growth.rivals()), ("O(1)", vec![]));
    }

    #[test]
    fn noise_leaves_neighbouring_classes_open() {
        let growth = Growth::of(&timings(doublings(17), 0.3, |n| 1e-7 * n)).unwrap();
        assert!([vec![growth.name()], growth.rivals()].concat().len() > 1, "{growth:?}");
    }

    #[test]
    fn growth_between_the_classes_is_a_poor_fit_with_its_power() {
        let growth = Growth::of(&timings(doublings(30), 0.0, |n| 1e-6 * n.sqrt())).unwrap();
        assert!(growth.is_poor() && (growth.power - 0.5).abs() < 0.01, "{growth:?}");
    }

    #[test]
    fn too_few_or_too_close_sizes_tell_nothing() {
        assert!(Growth::of(&timings(doublings(2), 0.0, |n| n)).is_none());
        assert!(Growth::of(&timings((10..20).map(f64::from), 0.0, |n| n)).is_none());
        assert!(Growth::of(&timings(doublings(9), 0.0, |_| 0.0)).unwrap().is_flat());
    }
}
