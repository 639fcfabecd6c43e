//! The inputs that are listed rather than drawn: the smallest ones, and the edge cases.

use std::collections::BTreeSet;

use super::Domain;
use super::enumerate::{Enumerator, Region};
use super::model::Model;
use super::random::Random;
use super::span::Span;
use super::style::{PRESET_COUNT, Scale, Style};
use crate::inputs::constraint::Ordered;
use crate::model::{Input, Value, value};

/// How many values each number keeps, in turn, as sizes stop fitting whole.
const WIDTHS: [Option<i128>; 4] = [None, Some(5), Some(3), Some(2)];
/// The most items that the inputs of one list hold together.
const MAX_WEIGHT: usize = 2_000_000;

/// Inputs without repeats, in the order that they came.
struct Collection {
    inputs: Vec<Input>,
    seen: BTreeSet<Ordered>,
    limit: usize,
    weight: usize,
}

impl Collection {
    fn new(limit: usize) -> Self {
        Self { inputs: Vec::new(), seen: BTreeSet::new(), limit, weight: 0 }
    }

    fn room(&self) -> usize {
        if self.weight > MAX_WEIGHT { 0 } else { self.limit - self.inputs.len() }
    }

    fn is_new(&self, input: &Input) -> bool {
        !self.seen.contains(&Ordered(Value::List(input.clone())))
    }

    fn extend(&mut self, inputs: impl IntoIterator<Item = Input>) {
        let mut inputs = inputs.into_iter();
        while let Some(input) = (self.room() > 0).then(|| inputs.next()).flatten() {
            if self.seen.insert(Ordered(Value::List(input.clone()))) {
                self.weight += value::weight(&input);
                self.inputs.push(input);
            }
        }
    }
}

impl Domain {
    /// The smallest inputs, in order of size: whole sizes where they fit, and else those with few different values.
    pub fn smallest(&self, limit: usize) -> Vec<Input> {
        let mut found = Collection::new(limit);
        let mut budget = (limit as u64).saturating_mul(200).saturating_add(20_000);
        // Few values may leave no room for a larger size, so `level` can run far past the last that gave an input.
        let (mut level, mut widths, mut reached) = (0, &WIDTHS[..], None);
        while let Some(&width) = widths.first().filter(|_| found.room() > 0 && level < 1 << 64) {
            let Some(region) = self.small_region(level, width) else {
                level += 1 + level / 8;
                continue;
            };
            let is_last =
                self.small_region(level + 1, None).is_some_and(|next| next.spans == self.model.spans)
                    && self.small_region(level, None).is_some_and(|own| own.spans == self.model.spans);
            // One size with all its values must not crowd out the larger sizes with a few.
            let can_narrow = self
                .small_region(level, Some(8))
                .is_some_and(|narrow| narrow.spans != region.spans || narrow.methods != region.methods);
            let room =
                if width.is_none() && can_narrow && !is_last { found.room() / 4 } else { found.room() };
            let mut inputs = Enumerator::new(self, region, budget / 2);
            let new: Vec<_> =
                inputs.by_ref().filter(|input| found.is_new(input)).take(room.saturating_add(1)).collect();
            budget = budget.div_ceil(2) + inputs.choices_left();
            if new.len() > room || inputs.gave_up() {
                widths = &widths[1..];
                continue;
            }
            let next = if is_last { level } else { level + 1 + level / 8 };
            reached = if new.is_empty() { reached } else { Some(next) };
            found.extend(new);
            if is_last {
                break;
            }
            level = next;
        }
        let (least, tries) = (i128::from(*self.sizes().start()), 4 * found.room().min(1 << 20) as u64);
        found.extend((0..tries).map_while(|index| {
            let mut random = Random::new(0, index);
            // The sizes grow as the tries go on, in case the small ones run out.
            let size = least + reached.unwrap_or(0) + random.below(1 + i128::from(8 * index / tries));
            self.sample_at(random, Scale::Mainly(size))
        }));
        found.inputs.sort_by_cached_key(|input| self.size(input));
        found.inputs
    }

    /// The inputs whose sizes are at most `level` above their least, with `width` values for each other number.
    pub(super) fn small_region(&self, level: i128, width: Option<i128>) -> Option<Region> {
        let mut region = self.whole();
        self.model.keep_small(&mut region.spans, level, width).then_some(())?;
        for (model, spans) in self.methods.iter().zip(&mut region.methods) {
            if let Some(model) = model.as_ref().filter(|model| width.is_some() || !model.sizes.is_empty()) {
                model
                    .keep_small(spans, if model.sizes.is_empty() { 1 << 64 } else { level }, width)
                    .then_some(())?;
            }
        }
        Some(region)
    }

    /// Bounds and their neighbours, and each style that breaks solutions, at small and middling sizes.
    pub fn edges(&self, limit: usize) -> Vec<Input> {
        let (least, most) = (i128::from(*self.sizes().start()), i128::from(*self.sizes().end()));
        let mut sizes = [0, 1, 2, 3, 4, 7, 12, 29, 60].map(|above| most.min(least + above)).to_vec();
        if self.model.most_cells(&self.model.spans) <= 1000 && !self.is_class() {
            sizes.extend([most - 1, most]);
        }
        sizes.dedup();
        let mut found = Collection::new(limit);
        let count = sizes.len() as u64;
        // Each round gives every size another style, so that a low limit still sees all sizes and all styles.
        found.extend((0..count * PRESET_COUNT * 8).filter_map(|index| {
            let (round, size) = (index / count, index % count);
            let preset = Style::preset(round + size * 5, self.is_numeric());
            let style = Style { scale: Scale::Exactly(sizes[size as usize]), ..preset };
            self.sample(&mut Random::new(1, index), style)
        }));
        found.inputs.sort_by_cached_key(|input| self.size(input));
        found.inputs
    }
}

impl Model {
    fn keep_small(&self, spans: &mut [Span], level: i128, width: Option<i128>) -> bool {
        let mut sizes = self.sizes.iter().filter(|&&id| !self.spans[id].is_empty());
        if !sizes.all(|&id| self.narrow(spans, id, Span::at_most(self.spans[id].nearest(0) + level))) {
            return false;
        }
        let values = self.generated().flat_map(|(_, layout)| layout.items().map(move |id| (layout, id)));
        for (layout, id) in values.filter(|(_, id)| self.is_used(*id) && !self.sizes.contains(id)) {
            // What a size bounds, such as a coordinate or a node, is small already.
            if spans[id].high < self.spans[id].high && self.pool(id, spans[id]).count <= 2 * level + 8 {
                continue;
            }
            let distinct = self.quantities[id].distinct.map_or(0, |_| self.cells(layout, spans));
            let by_magnitude = Some(level + 1).filter(|_| self.sizes.is_empty() && level < 1 << 64);
            if let Some(width) = by_magnitude.or(width.map(|width| width.max(distinct))) {
                self.try_window(spans, id, width);
            }
        }
        true
    }
}
