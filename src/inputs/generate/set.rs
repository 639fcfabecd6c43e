//! The values that one quantity may take, numbered in order so that any of them is one step away.

use std::sync::LazyLock;

use super::span::{ENDLESS, Span};

/// Evenly spaced values within ordered, disjoint spans.
#[derive(Debug, Clone, PartialEq)]
pub struct Set {
    /// Each span starts and ends on a member, and comes with the number of members before it.
    spans: Vec<(Span, i128)>,
    step: i128,
}

/// The members of a [`Set`] within a span, numbered from 0.
#[derive(Clone, Copy)]
pub struct Pool<'a> {
    set: &'a Set,
    first: i128,
    pub count: i128,
}

impl Set {
    pub fn of(spans: impl IntoIterator<Item = Span>) -> Self {
        let mut spans: Vec<_> = spans.into_iter().filter(|span| !span.is_empty()).collect();
        spans.sort_by_key(|span| span.low);
        spans.dedup_by(|next, kept| {
            let touches = next.low <= kept.high + 1;
            if touches {
                *kept = kept.hull(*next);
            }
            touches
        });
        Self::spaced(spans, 1, 0)
    }

    fn spaced(spans: impl IntoIterator<Item = Span>, step: i128, remainder: i128) -> Self {
        let inward = |Span { low, high }| Span {
            low: low + (remainder - low).rem_euclid(step),
            high: high - (high - remainder).rem_euclid(step),
        };
        let mut before = 0;
        let spans = spans.into_iter().map(inward).filter(|span| !span.is_empty()).map(|span| {
            let count = (span.high - span.low) / step + 1;
            before += count;
            (span, before - count)
        });
        Self { spans: spans.collect(), step }
    }

    pub fn spans(&self) -> impl Iterator<Item = Span> {
        self.spans.iter().map(|(span, _)| *span)
    }

    /// The members that leave `remainder`, or none if the set is spaced already.
    pub fn congruent(&self, step: i128, remainder: i128) -> Option<Self> {
        (self.step == 1).then(|| Self::spaced(self.spans(), step, remainder))
    }

    /// The members of both. Of two spacings, only this set's is kept.
    pub fn meet(&self, other: &Self) -> Self {
        let spacing = if self.step > 1 { self } else { other };
        let common = self.spans().flat_map(|own| other.spans().map(move |span| span.meet(own)));
        Self::spaced(common, spacing.step, spacing.spans().next().map_or(0, |span| span.low))
    }

    /// All that lies outside the spans.
    pub fn complement(&self) -> Self {
        let lows = [-ENDLESS].into_iter().chain(self.spans().map(|span| span.high + 1));
        let highs = self.spans().map(|span| span.low - 1).chain([ENDLESS]);
        Self::of(lows.zip(highs).map(|(low, high)| Span { low, high }))
    }

    /// The number of members below `value`.
    #[inline]
    fn rank(&self, value: i128) -> i128 {
        let later = self.spans.partition_point(|(span, _)| span.low < value);
        let Some((span, before)) = later.checked_sub(1).map(|at| self.spans[at]) else { return 0 };
        let reach = span.high.min(value - 1) - span.low;
        before + 1 + if self.step == 1 { reach } else { reach / self.step }
    }

    #[inline]
    pub fn within(&self, span: Span) -> Pool<'_> {
        let first = self.rank(span.low);
        Pool { set: self, first, count: (self.rank(span.high + 1) - first).max(0) }
    }

    /// `span` drawn in to its first and last members.
    #[inline]
    pub fn tighten(&self, span: Span) -> Span {
        match self.spans[..] {
            [(only, _)] if self.step == 1 => span.meet(only),
            _ => self.within(span).span(),
        }
    }

    pub fn contains(&self, value: i128) -> bool {
        !self.tighten(Span::point(value)).is_empty()
    }
}

impl Pool<'static> {
    /// Every number from `low` to `high`.
    pub fn range(low: i128, high: i128) -> Self {
        static ALL: LazyLock<Set> = LazyLock::new(|| Set::of([Span::ALL]));
        ALL.within(Span::new(low, high))
    }
}

impl Pool<'_> {
    /// The member numbered `rank`, which must be below `count`.
    #[inline]
    pub fn at(&self, rank: i128) -> i128 {
        let (spans, rank) = (&self.set.spans, self.first + rank);
        let (span, before) = spans[spans.partition_point(|(_, before)| *before <= rank) - 1];
        span.low + (rank - before) * self.set.step
    }

    /// The number of the first member from `value` on, or else of the last.
    #[inline]
    pub fn rank(&self, value: i128) -> i128 {
        (self.set.rank(value) - self.first).min(self.count - 1).max(0)
    }

    pub fn nearest(&self, value: i128) -> i128 {
        self.at(self.rank(value))
    }

    pub fn span(&self) -> Span {
        if self.count == 0 { Span::EMPTY } else { Span { low: self.at(0), high: self.at(self.count - 1) } }
    }

    /// At most `width` members, around the one numbered `centre`.
    pub fn window(&self, centre: i128, width: i128) -> Self {
        let count = width.min(self.count);
        Self { first: self.first + (centre - (count - 1) / 2).clamp(0, self.count - count), count, ..*self }
    }
}
