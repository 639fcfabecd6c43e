//! Narrows the spans of a model: one of them, and then all that its predicates tie to it.

use super::model::{Model, Role, last_true};
use super::predicate::{Id, Need, Predicate};
use super::span::Span;

/// How many spans one change may narrow, since `a < b` and `b < a` would go on for ever.
const MAX_STEPS: u32 = 200;

impl Model {
    /// Confines a quantity to `span`, and the others to what follows. False if no input is left.
    pub fn narrow(&self, spans: &mut [Span], id: Id, span: Span) -> bool {
        self.confine(spans, id, span, &mut { MAX_STEPS })
    }

    /// Narrows every span by every predicate, until nothing changes.
    pub fn propagate(&self, spans: &mut [Span]) -> bool {
        for _ in 0..8 {
            let before = spans.to_vec();
            let holds = (0..spans.len()).all(|id| {
                let own = std::mem::replace(&mut spans[id], Span::ALL);
                self.narrow(spans, id, own)
            });
            if !holds
                || !self
                    .predicates
                    .iter()
                    .all(|predicate| self.revise(spans, predicate, None, &mut { MAX_STEPS }))
            {
                return false;
            }
            if before == spans {
                break;
            }
        }
        true
    }

    fn confine(&self, spans: &mut [Span], id: Id, span: Span, steps: &mut u32) -> bool {
        let (quantity, old) = (&self.quantities[id], spans[id]);
        let new = quantity.set.tighten(old.meet(span));
        if new == old || old.is_empty() {
            return true;
        }
        if new.is_empty() {
            spans[id] = Span::EMPTY;
            // An item that can have no value can still be absent.
            let absent =
                |&(length, least): &Need| self.confine(spans, length, Span::at_most(least - 1), steps);
            return quantity.needs.last().is_some_and(absent);
        }
        spans[id] = new;
        if self.many_distinct_rows.contains(&quantity.root) {
            let layout = &self.layouts[quantity.root];
            if self.most_distinct_rows(layout, spans).is_some_and(|most| most < spans[layout.lengths[0]].low)
            {
                return false;
            }
        }
        let Some(left) = steps.checked_sub(1) else { return true };
        *steps = left;
        if quantity.role == Role::Item {
            let layout = &self.layouts[quantity.root];
            if layout.item == id
                && !layout.columns.iter().all(|&(_, column)| self.confine(spans, column, new, steps))
            {
                return false;
            }
        }
        quantity
            .watchers
            .iter()
            .all(|&predicate| self.revise(spans, &self.predicates[predicate], Some(id), steps))
    }

    #[inline]
    fn revise(
        &self,
        spans: &mut [Span],
        predicate: &Predicate,
        changed: Option<Id>,
        steps: &mut u32,
    ) -> bool {
        predicate.targets.iter().all(|(target, needs)| {
            let id = predicate.mentions[*target].id;
            let is_settled =
                predicate.is_convex && changed.is_some_and(|changed| changed == id || spans[id].is_point());
            let of = |mention: usize| self.span_of(&predicate.mentions[mention], spans);
            if is_settled
                || needs.iter().any(|&(length, least)| spans[length].low < least)
                || (0..predicate.mentions.len()).any(|mention| of(mention).is_empty())
            {
                return true;
            }
            let allowed = predicate.test.project(*target, &of);
            allowed.meet(spans[id]) == spans[id] || self.confine(spans, id, allowed, steps)
        })
    }

    /// Cuts off the ends of a span where narrowing shows that no input is. It finds bounds that predicates alone
    /// miss, such as the `n <= 316` in `n * n <= 10^5`.
    pub fn trim(&self, spans: &mut [Span], id: Id) -> bool {
        let Span { low, high } = spans[id];
        let is_refuted = |part: Span| !self.narrow(&mut spans.to_vec(), id, part);
        let cut = |part: &dyn Fn(i128) -> Span| {
            if is_refuted(part(0)) {
                last_true(0, high - low, |width| is_refuted(part(width))) + 1
            } else {
                0
            }
        };
        let kept = Span {
            low: low + cut(&|width| Span::new(low, low + width)),
            high: high - cut(&|width| Span::new(high - width, high)),
        };
        self.narrow(spans, id, kept)
    }

    /// Draws `id` in to at most `width` values around 0 or its nearest bound, if some input is left then.
    pub fn try_window(&self, spans: &mut [Span], id: Id, width: i128) {
        let pool = self.round_pool(id, spans[id]);
        if pool.count > 0 {
            self.try_narrow(spans, id, pool.window(pool.rank(0), width).span());
        }
    }

    /// [`Self::narrow`], which changes nothing if it fails.
    pub fn try_narrow(&self, spans: &mut [Span], id: Id, span: Span) -> bool {
        let mut trial = spans.to_vec();
        let holds = !spans[id].meet(span).is_empty() && self.narrow(&mut trial, id, span);
        if holds {
            spans.copy_from_slice(&trial);
        }
        holds
    }
}
