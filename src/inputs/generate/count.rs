//! How many inputs a domain has, and how to narrow it until all of them can be run.

use std::fmt;

use super::domain::{Domain, MAX_CELLS};
use super::enumerate::{Chooser, Enumerator};
use super::model::{Layout, Model, Quantity, Role, last_true};
use super::predicate::Id;
use super::random::Random;
use super::span::Span;
use super::style::Priority;
use super::table::single;
use crate::model::{Value, units};

/// An estimate makes at most this many choices for one input, and this many in all.
const PROBE_CHOICES: u32 = 300;
const ALL_CHOICES: u32 = 20_000;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Count {
    Exact(u64),
    /// About the decimal logarithm of the count.
    Beyond(f64),
}

impl fmt::Display for Count {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exact(count) => out.write_str(&units::count(*count)),
            Self::Beyond(digits) => write!(out, "about 10^{digits:.0}"),
        }
    }
}

/// Makes random choices. The product of their counts is, on average, the number of inputs (Knuth's estimate).
struct Estimator {
    random: Random,
    digits: f64,
    choices: u32,
}

impl Chooser for Estimator {
    fn choose(&mut self, count: i128) -> Option<i128> {
        self.choices += 1;
        self.digits += (count as f64).log10();
        (count > 0 && self.choices <= PROBE_CHOICES).then(|| self.random.below(count))
    }
}

impl Domain {
    /// The number of valid inputs: exact if it is at most `limit`. Doubles are never counted exactly.
    pub fn count(&self, limit: u64) -> Count {
        let (estimate, most) = (self.estimate(), (limit.max(1) as f64).log10());
        // An estimate can be far out where few choices lead to a valid input, so a short enumeration is always worth it.
        let budget =
            if estimate > most + 0.7 { 20_000 } else { limit.saturating_mul(200).saturating_add(2_000_000) };
        let mut inputs = Enumerator::new(self, self.whole(), budget);
        let found = (0..=limit).take_while(|_| inputs.advance().is_some()).count() as u64;
        if found <= limit && !inputs.gave_up() && !self.has_doubles() {
            return Count::Exact(found);
        }
        Count::Beyond(estimate.max((found as f64).log10()))
    }

    fn models(&self) -> impl Iterator<Item = &Model> {
        [&self.model].into_iter().chain(self.methods.iter().flatten())
    }

    fn has_doubles(&self) -> bool {
        self.models().any(|model| {
            let is_dense = |(id, quantity): (Id, &Quantity)| {
                quantity.round.is_some()
                    && quantity
                        .set
                        .spans()
                        .any(|span| span.meet(model.spans[id]).low < span.meet(model.spans[id]).high)
            };
            model.quantities.iter().enumerate().any(is_dense)
        })
    }

    /// About the decimal logarithm of the number of inputs.
    fn estimate(&self) -> f64 {
        let region = &self.whole();
        let (mut found, mut probes, mut choices) = (Vec::new(), 0_u32, 0);
        while choices < ALL_CHOICES && probes < 2000 {
            let mut probe = Estimator { random: Random::new(0, probes.into()), digits: 0.0, choices: 0 };
            let input = self.build(region, &mut probe);
            if probe.choices > PROBE_CHOICES {
                return self.rough_estimate();
            }
            found.extend(input.filter(|input| self.constraints.allows(input)).map(|_| probe.digits));
            (probes, choices) = (probes + 1, choices + probe.choices);
        }
        let Some(most) = found.iter().copied().reduce(f64::max) else { return self.rough_estimate() };
        most + (found.iter().map(|digits| 10_f64.powf(digits - most)).sum::<f64>() / f64::from(probes))
            .log10()
    }

    /// An estimate from the spans alone, for inputs too long to probe.
    fn rough_estimate(&self) -> f64 {
        let call = self.methods.iter().flatten().map(Model::digits).fold(0.0, f64::max);
        let calls = self.length().map_or(0, |length| self.model.spans[length].high - 1) as f64;
        self.model.digits() + calls * (call + (self.methods.len().max(1) as f64).log10())
    }

    /// A constraint that leaves at most `limit` inputs, and as many as it can.
    pub fn suggest_where(&self, limit: u64) -> Option<String> {
        let most = (limit.max(1) as f64).log10();
        let suggestion = |width: Option<i128>| {
            let fits =
                |level| self.narrowed(level, width).is_some_and(|narrowed| narrowed.estimate() <= most + 0.1);
            let top = (0..40).map(|digits| (1 << digits) - 1).take_while(|&level| fits(level)).last()?;
            let best = last_true(top, 2 * top, fits);
            let (level, narrowed) = (0..8)
                .map(|step| best - (best * step / 8).max(step))
                .take_while(|&level| level >= 0)
                .find_map(|level| {
                    let narrowed = self.narrowed(level, width)?;
                    matches!(narrowed.count(limit), Count::Exact(_)).then_some((level, narrowed))
                })?;
            Some((level, narrowed.constraints.lines().last()?.clone()))
        };
        // Values are narrowed too only where sizes alone leave nothing but the shortest inputs.
        let by_size = suggestion(None);
        if by_size.as_ref().is_some_and(|(level, _)| *level >= 2) {
            return by_size.map(|(_, line)| line);
        }
        [by_size, suggestion(Some(3))]
            .into_iter()
            .flatten()
            .rev()
            .max_by_key(|(level, _)| *level)
            .map(|(_, line)| line)
    }

    /// This domain with one more line, which keeps to a region of small inputs.
    fn narrowed(&self, level: i128, width: Option<i128>) -> Option<Self> {
        let region = self.small_region(level, width)?;
        let mut facts = self.model.describe(&region.spans, "");
        for ((model, spans), method) in
            self.methods.iter().zip(&region.methods).zip(self.constraints.methods())
        {
            facts.extend(model.iter().flat_map(|model| model.describe(spans, &format!("{}.", method.name))));
        }
        let line = Some(facts.join(" and ")).filter(|line| !line.is_empty())?;
        Self::modelled(&self.constraints.with(&[&line]).ok()?).ok()
    }
}

impl Model {
    /// The decimal logarithm of the number of ways to fill the largest input, were its values independent.
    fn digits(&self) -> f64 {
        let spans = &self.largest_spans(Priority::Balanced);
        let factorial =
            |count: f64| if count < 2.0 { 0.0 } else { count * (count / std::f64::consts::E).log10() };
        let of_root = |layout: &Layout| {
            let used = layout.items().filter(|&id| self.is_used(id));
            let variety = used.map(|id| self.pool(id, self.spans[id]).count).max().unwrap_or(1).max(1) as f64;
            let count = (self.cells(layout, spans) - 1).clamp(1, MAX_CELLS) as f64;
            let independent = count * variety.log10();
            match self.quantities[layout.item].order {
                Some(_) if variety > 1e12 => independent - factorial(count),
                Some(_) => factorial(count + variety) - factorial(count) - factorial(variety),
                None => independent,
            }
        };
        self.generated().map(|(_, layout)| of_root(layout)).sum()
    }

    /// Constraints that narrow the model's spans to `narrow`, without those that follow from the ones before.
    fn describe(&self, narrow: &[Span], owner: &str) -> Vec<String> {
        let mut spans = self.spans.clone();
        let values = self.generated().flat_map(|(_, layout)| layout.items()).filter(|&id| self.is_used(id));
        let facts = self.sizes.iter().copied().chain(values).filter_map(|id| {
            let (quantity, Span { low, high }) = (&self.quantities[id], narrow[id]);
            let layout = &self.layouts[quantity.root];
            let is_number = layout.is_numeric() || !matches!(quantity.role, Role::Item | Role::Scalar);
            let spell = |bound: i128| match single(layout, layout.ty.innermost(), bound as i64) {
                _ if is_number => Some(bound.to_string()),
                Value::Str(_) if layout.words.is_empty() => {
                    Some(format!("{:?}", char::from_u32(bound as u32)?))
                }
                _ => None,
            };
            let name = format!("{owner}{}", quantity.name);
            let fact = match (low > spans[id].low, high < spans[id].high) {
                _ if low > high => return None,
                (true, _) => format!("{} <= {name} <= {}", spell(low)?, spell(high)?),
                (false, true) => format!("{name} <= {}", spell(high)?),
                (false, false) => return None,
            };
            self.narrow(&mut spans, id, narrow[id]);
            Some(fact)
        });
        facts.collect()
    }
}
