//! Builds one input to a style: sizes first, then the scalars that items depend on, the items, and the rest.

use super::model::{Model, Role, last_true};
use super::pattern::{Pattern, border, small};
use super::predicate::Id;
use super::random::Random;
use super::set::Pool;
use super::span::Span;
use super::style::{Placement, Priority, Scale, Style};
use super::table::Draft;
use crate::inputs::constraint::rule::{Operator, Order, Series};
use crate::inputs::constraint::{Frame, Val, order};
use crate::model::{Type, Value};

pub struct Sampler<'m, 'd> {
    pub draft: Draft<'m>,
    pub random: &'d mut Random,
    pub style: Style,
    /// How many items were thrown away because their row was a repeat.
    pub discarded: usize,
    /// The last scalars chosen, the latest first, and how many there have been.
    recent: ([i128; 4], usize),
}

impl<'m, 'd> Sampler<'m, 'd> {
    pub fn new(model: &'m Model, random: &'d mut Random, style: Style) -> Self {
        Self { draft: Draft::new(model, &model.spans), random, style, discarded: 0, recent: ([0; 4], 0) }
    }

    /// The values of the roots that are generated. They may still break a constraint that spans cannot express.
    pub fn complete(&mut self) -> Option<Vec<Value>> {
        let model = self.draft.model;
        self.choose_sizes()?;
        model.early.iter().try_for_each(|&id| self.choose_scalar(id))?;
        for (root, _) in model.generated().filter(|(_, layout)| !layout.lengths.is_empty()) {
            self.fill(root)?;
        }
        self.measure_totals()?;
        model.late.iter().try_for_each(|&id| self.choose_scalar(id))?;

        let (random, topology) = (&mut *self.random, self.style.topology);
        let mut values = self.draft.finish(&mut |others, counts| {
            Some(topology.split(random, others).clamp(counts.start, counts.end - 1))
        })?;
        let first = model.generated().next().map_or(0, |(root, _)| root);
        for (root, source) in model.memberships.iter().filter(|_| first == 0) {
            self.pick_members(&mut values, *root, source);
        }
        for ((_, layout), value) in model.generated().zip(&mut values) {
            if let (Some((order, column)), Value::List(rows)) = (layout.sorted_rows, value) {
                sort_rows(rows, order, column);
            }
        }
        Some(values)
    }

    /// Gives a quantity the value nearest to `wanted` that leaves some input.
    pub fn assign(&mut self, id: Id, wanted: i128) -> Option<()> {
        let (model, spans) = (self.draft.model, &mut self.draft.spans);
        let nearest = |spans: &[Span], wanted| {
            Some(model.pool(id, spans[id]))
                .filter(|pool| pool.count > 0)
                .map(|pool| Span::point(pool.nearest(wanted)))
        };
        let value = nearest(spans, model.snap(id, spans[id], wanted))?;
        let is_convex =
            model.quantities[id].watchers.iter().all(|&predicate| model.predicates[predicate].is_convex);
        if is_convex && model.many_distinct_rows.is_empty() {
            return model.narrow(spans, id, value).then_some(());
        }
        if model.try_narrow(spans, id, value) {
            return Some(());
        }
        model.trim(spans, id).then_some(())?;
        let found = (0..16).any(|tries| {
            let span = spans[id];
            let other = if tries < 8 {
                value.low - tries
            } else {
                span.low + self.random.below(span.high - span.low + 1)
            };
            nearest(spans, other).is_some_and(|value| model.try_narrow(spans, id, value))
        });
        found.then_some(())
    }

    pub fn choose_sizes(&mut self) -> Option<()> {
        let model = self.draft.model;
        if model.sizes.is_empty() {
            return self.choose_magnitude();
        }
        if self.style.scale == Scale::Largest(Priority::Balanced) {
            self.raise_sizes_together();
        }
        for turn in 0..model.sizes.len() {
            let is_backward = self.style.scale == Scale::Largest(Priority::Last);
            let id = model.sizes[if is_backward { model.sizes.len() - 1 - turn } else { turn }];
            let span = self.draft.spans[id];
            if span.low >= span.high {
                continue;
            }
            let size = self.size(span, turn == 0);
            let is_ragged =
                self.style.pattern == Pattern::Uniform || self.style.may_vary && !self.random.one_in(4);
            if model.quantities[id].role == Role::RowLength && is_ragged && turn > 0 {
                model.try_narrow(&mut self.draft.spans, id, Span::at_most(size.max(span.low)));
            } else {
                self.assign(id, size)?;
            }
        }
        Some(())
    }

    fn size(&mut self, span: Span, is_main: bool) -> i128 {
        let (least, count) = (span.nearest(0), span.high - span.nearest(0) + 1);
        match self.style.scale {
            Scale::Within(reach) => least + self.random.below(count.min(reach + 1)),
            Scale::Middling => least + self.random.magnitude(count).max(self.random.below(count.min(200))),
            Scale::Large => least + self.random.below(count),
            Scale::Mainly(size) if !is_main => {
                least + self.random.below(count.min(size.saturating_mul(2) + 2))
            }
            Scale::Exactly(size) | Scale::Mainly(size) => size,
            Scale::Largest(_) => span.high,
        }
    }

    /// Raises the least value of every size as far as they can all go together.
    fn raise_sizes_together(&mut self) {
        let (model, start) = (self.draft.model, &self.draft.spans);
        let raised = |level: i128| {
            let mut spans = start.clone();
            let mut sizes = model.sizes.iter().filter(|&&id| model.quantities[id].is_single());
            sizes
                .all(|&id| model.narrow(&mut spans, id, Span::at_least(level.min(start[id].high))))
                .then_some(spans)
        };
        let level = last_true(0, i64::MAX.into(), |level| raised(level).is_some());
        if let Some(spans) = raised(level) {
            self.draft.spans = spans;
        }
    }

    /// Where no length or board measures an input, its numbers keep to a magnitude.
    fn choose_magnitude(&mut self) -> Option<()> {
        let model = self.draft.model;
        let is_exact = matches!(self.style.scale, Scale::Exactly(_) | Scale::Mainly(_));
        let magnitudes = model.magnitudes();
        if !is_exact && magnitudes.high - magnitudes.low < 16 {
            return Some(());
        }
        let size = self.size(magnitudes, true);
        for id in model.numbers() {
            model.try_narrow(&mut self.draft.spans, id, Span::new(-size, size));
        }
        let mut scalars = model.numbers().filter(|&id| model.quantities[id].is_single());
        match scalars.find(|&id| model.spans[id].abs().high == magnitudes.high).filter(|_| is_exact) {
            Some(id) if self.draft.spans[id].high < size => self.assign(id, -size),
            Some(id) => self.assign(id, size),
            None => Some(()),
        }
    }

    fn choose_scalar(&mut self, id: Id) -> Option<()> {
        let (model, span) = (self.draft.model, self.draft.spans[id]);
        let pool =
            if self.style.window.is_some() { model.round_pool(id, span) } else { model.pool(id, span) };
        (pool.count > 0).then_some(())?;
        let related = self.related_number().filter(|&related| span.contains(related));
        let wanted = related.unwrap_or_else(|| self.placement(&pool));
        self.assign(id, wanted)
    }

    /// A value for the next scalar from `pool`, which is not empty.
    pub fn placement(&mut self, pool: &Pool) -> i128 {
        use Placement::*;
        let (random, (recent, count), last) = (&mut *self.random, self.recent, pool.count - 1);
        let placement = match self.style.placement {
            Mixed => random.choose(&[Uniform, Uniform, Borders, Small, Near, Near]),
            Corners(_) if count >= 4 => random.choose(&[Middle, Uniform]),
            placement => placement,
        };
        let rank = match placement {
            Lowest => 0,
            Highest => last,
            Middle => (last / 2 + random.below(3) - 1).clamp(0, last),
            Borders => border(random, pool),
            Small => small(random, pool),
            Corners(ends) => last * ((usize::from(ends) >> (count % 2) ^ (count / 2)) % 2) as i128,
            Near if count > 1 || count == 1 && random.one_in(2) => {
                // The same coordinate of the last point, or of the one before it.
                let back = if count < 2 { 0 } else { random.choose(&[1, 3]).min(count / 2 * 2 - 1) };
                let diagonal = if count % 2 == 1 && back < 3 { recent[0] - recent[back + 1] } else { 0 };
                let offset =
                    random.choose(&[0, 0, 0, 1, -1, 2, -2, diagonal, -diagonal, diagonal, -diagonal]);
                let anywhere = count % 2 == 0 && random.one_in(3);
                if anywhere { random.below(pool.count) } else { pool.rank(recent[back] + offset) }
            }
            _ => random.below(pool.count),
        };
        let value = pool.at(rank);
        self.recent = ([value, recent[0], recent[1], recent[2]], count + 1);
        value
    }

    /// Now and then, a number that the items give rise to: one of them, or the sum of two or of a run.
    fn related_number(&mut self) -> Option<i128> {
        let mut tables = self.draft.tables.iter().zip(&self.draft.model.layouts);
        let items = &tables.find(|(table, layout)| layout.is_numeric() && !table.items.is_empty())?.0.items;
        (self.style.may_vary && !self.random.one_in(3)).then_some(())?;
        let (first, second) = (self.random.index(items.len()), self.random.index(items.len()));
        let (one, other) = (i128::from(items[first]), i128::from(items[second]));
        Some(match self.random.index(8) {
            0..3 => one,
            3 => one + self.random.choose(&[-1, 1]),
            4 | 5 => one + other,
            6 => (one - other).abs(),
            _ => items[first.min(second)..=first.max(second)].iter().map(|&item| i128::from(item)).sum(),
        })
    }

    /// Replaces a root, or each of its items, by values from `source`.
    fn pick_members(&mut self, values: &mut [Value], root: usize, source: &Series) {
        let as_value = |item: Val| match item {
            Val::Int(code) if source.item.ty == Type::Char => Value::Str(char::from(code as u8).into()),
            item => item.to_value(),
        };
        let mut pool: Vec<_> =
            Frame::of(values).series(source, &Default::default()).into_iter().map(as_value).collect();
        self.random.shuffle(&mut pool);
        let (model, layout) = (self.draft.model, &self.draft.model.layouts[root]);
        match values.get_mut(root) {
            Some(whole) if layout.ty == source.item.ty && !pool.is_empty() => *whole = pool.swap_remove(0),
            Some(Value::List(items)) if !layout.ty.is_tree() => {
                items.iter_mut().zip(pool.iter().cycle()).for_each(|(item, drawn)| item.clone_from(drawn));
                if let Some((order, _)) = model.quantities[layout.item].order {
                    sort_rows(items, order, None);
                }
            }
            _ => {}
        }
    }
}

impl Model {
    /// The spans once every size is as large as it can be.
    pub fn largest_spans(&self, priority: Priority) -> Vec<Span> {
        let mut random = Random::new(0, 0);
        let style = Style { scale: Scale::Largest(priority), ..Style::preset(1, false) };
        let mut sampler = Sampler::new(self, &mut random, style);
        if sampler.choose_sizes().is_some() { sampler.draft.spans } else { self.spans.clone() }
    }

    /// The span of the largest magnitude among the numbers of an input.
    pub fn magnitudes(&self) -> Span {
        self.numbers().fold(Span::point(0), |most, id| most.apply(Operator::Max, self.spans[id].abs()))
    }
}

fn sort_rows(rows: &mut [Value], wanted: Order, column: Option<usize>) {
    rows.sort_by(|left, right| {
        let [left, right] =
            [left, right].map(|row| column.and_then(|column| row.as_list()?.get(column)).unwrap_or(row));
        if wanted.descending { order(right, left) } else { order(left, right) }
    });
}
