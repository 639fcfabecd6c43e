//! Brings the sums and counts of an array within their bounds, and measures them once it is filled.

use super::model::Counted;
use super::predicate::Id;
use super::sample::Sampler;
use super::set::Set;
use super::span::Span;
use crate::inputs::constraint::rule::Operator;

impl Sampler<'_, '_> {
    /// Moves `values` of quantity `id` until their sums and counts are within bounds.
    pub fn fit_totals(&mut self, id: Id, values: &mut [i128]) {
        let model = self.draft.model;
        let totals = || model.totals.iter().filter(|total| total.of == id && total.operator == Operator::Add);
        let reserved =
            Set::of(totals().filter_map(|total| total.counted.as_ref()?.set()).flat_map(Set::spans));
        for total in totals() {
            let wanted = self.draft.spans[total.id];
            match &total.counted {
                Some(Counted::Within(counted)) => self.fit_count(id, values, counted, &reserved, wanted),
                Some(counted) => self.fit_passing(id, values, counted, wanted),
                None => fit_sum(values, &model.quantities[id].set, self.draft.spans[id], wanted),
            }
        }
    }

    /// `reserved` holds the values of every count, which this one leaves alone where it can.
    fn fit_count(&mut self, id: Id, values: &mut [i128], counted: &Set, reserved: &Set, wanted: Span) {
        let (set, span) = (&self.draft.model.quantities[id].set, self.draft.spans[id]);
        let count = values.iter().filter(|&&value| counted.contains(value)).count() as i128;
        let missing = wanted.nearest(count) - count;
        let sources = if missing > 0 {
            vec![counted.clone()]
        } else {
            vec![reserved.complement(), counted.complement()]
        };
        let Some(source) =
            sources.iter().map(|source| set.meet(source)).find(|source| source.within(span).count > 0)
        else {
            return;
        };
        let mut movable: Vec<_> =
            values.iter_mut().filter(|value| counted.contains(**value) == (missing < 0)).collect();
        self.random.shuffle(&mut movable);
        movable.sort_by_key(|value| reserved.contains(**value));
        let pool = source.within(span);
        for value in movable.into_iter().take(missing.unsigned_abs() as usize) {
            *value = pool.at(self.random.below(pool.count));
        }
    }

    /// [`Self::fit_count`], where the values that count are no set known in advance.
    fn fit_passing(&mut self, id: Id, values: &mut [i128], counted: &Counted, wanted: Span) {
        let spans = &self.draft.spans;
        let count = values.iter().filter(|&&value| counted.contains(value, spans)).count() as i128;
        let missing = wanted.nearest(count) - count;
        let pool = self.draft.model.pool(id, counted.project(missing > 0, spans[id], spans));
        let mut movable: Vec<_> =
            values.iter_mut().filter(|value| counted.contains(**value, spans) == (missing < 0)).collect();
        self.random.shuffle(&mut movable);
        for value in movable.into_iter().take(missing.unsigned_abs() as usize) {
            let first = self.random.below(pool.count);
            let mut tries = (0..pool.count.min(64)).map(|step| pool.at((first + step) % pool.count));
            *value = tries.find(|&other| counted.contains(other, spans) == (missing > 0)).unwrap_or(*value);
        }
    }

    pub fn measure_totals(&mut self) -> Option<()> {
        let model = self.draft.model;
        for total in
            model.totals.iter().filter(|total| !model.layouts[model.quantities[total.of].root].is_given)
        {
            let values = self.draft.values_of(total.of).into_iter();
            let measured = match (&total.counted, total.operator) {
                (Some(counted), _) => {
                    Some(values.filter(|&value| counted.contains(value, &self.draft.spans)).count() as i128)
                }
                (_, Operator::Min) => values.min(),
                (_, Operator::Max) => values.max(),
                _ => Some(values.sum()),
            };
            measured
                .is_none_or(|measured| self.draft.narrow(total.id, Span::point(measured)))
                .then_some(())?;
        }
        Some(())
    }
}

/// Moves each value towards one end of `span`, by the same share of its way there, until their sum is `wanted`.
fn fit_sum(values: &mut [i128], set: &Set, span: Span, wanted: Span) {
    let sum: i128 = values.iter().sum();
    let mut missing = wanted.nearest(sum) - sum;
    let (end, direction) = if missing > 0 { (span.high, 1) } else { (span.low, -1) };
    let room: i128 = values.iter().map(|value| (end - value).abs()).sum();
    for share in [missing.abs() as f64 / room.max(1) as f64, 1.0] {
        for value in values.iter_mut() {
            let step = (((end - *value).abs() as f64 * share) as i128).min(missing * direction);
            if step > 0 {
                let goal = span.nearest(*value + step * direction);
                let onward = set.tighten(Span::new(goal.min(end), goal.max(end)));
                let moved = if onward.is_empty() { *value } else { onward.nearest(goal) };
                missing -= moved - *value;
                *value = moved;
            }
        }
    }
}
