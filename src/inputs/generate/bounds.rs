//! What a domain allows of each parameter, for code that edits inputs rather than builds them.

use super::domain::Domain;
use super::model::{Layout, Model, Reach, Role, Structure};
use super::pattern::move_into;
use super::predicate::Id;
use super::random::Random;
use super::set::Pool;
use super::span::Span;
use super::style::{Priority, Scale, Style};
use super::table::{number, single};
use crate::inputs::constraint::rule::{GraphOptions, Order};
use crate::model::{Input, Type, Value};

/// The cap that leaves every size free to be its largest.
pub const NO_CAP: u64 = u64::MAX;

/// The bounds on the arguments of one call. They narrow as lengths and numbers are settled.
#[derive(Clone)]
pub struct Bounds<'a> {
    model: &'a Model,
    spans: Vec<Span>,
}

/// What holds of the rows of a parameter.
#[derive(Clone, Copy, Default)]
pub struct RowRules {
    /// They differ within this many leading fields.
    pub distinct: Option<usize>,
    /// They are in order, by a column or as wholes.
    pub sorted: Option<(Order, Option<usize>)>,
    /// They are the edges of such a graph, or its adjacency lists.
    pub graph: Option<GraphOptions>,
}

impl Domain {
    /// The bounds on the function or constructor, or on a method, where no size is above `cap`.
    pub fn bounds(&self, method: Option<usize>, cap: u64) -> Option<Bounds<'_>> {
        let model = method.map_or(Some(&self.model), |method| self.methods[method].as_ref())?;
        let (mut spans, cap) = (model.spans.clone(), i128::from(cap));
        for &id in &model.sizes {
            let most = Span::at_most(cap.max(spans[id].low));
            model.try_narrow(&mut spans, id, most);
        }
        for id in model.numbers().filter(|_| model.sizes.is_empty() && method.is_none()) {
            model.try_narrow(&mut spans, id, Span::new(-cap, cap));
        }
        Some(Bounds { model, spans })
    }

    /// An input whose sizes are near `cap`, in a style that depends on `seed` alone.
    pub fn near_cap(&self, cap: u64, seed: u64) -> Option<Input> {
        let mut random = Random::new(seed, 0);
        let priority =
            random.choose(&[Priority::Balanced, Priority::Balanced, Priority::First, Priority::Last]);
        let scale = if cap == NO_CAP { Scale::Largest(priority) } else { Scale::Exactly(cap.into()) };
        let style = Style::random(&mut random, scale);
        self.sample(&mut random, style)
    }

    /// Each parameter whose values must be among those of another, with that other.
    pub fn memberships(&self) -> impl Iterator<Item = (usize, usize)> {
        self.model.memberships.iter().map(|(root, source)| (*root, source.item.root))
    }

    /// The most items that an input under `cap` has, or its largest size if that is more.
    pub fn volume(&self, cap: u64) -> u64 {
        let model = &self.model;
        let of = |spans: &[Span]| {
            let numbers = model.numbers().filter(|_| model.sizes.is_empty());
            let sizes = model.sizes.iter().copied().chain(numbers).map(|id| spans[id].abs().high);
            let items = self.length().map_or(0, |calls| 4 * spans[calls].high) + model.most_cells(spans);
            sizes.fold(items, i128::max).clamp(1, u64::MAX.into()) as u64
        };
        let largest = of(&model.largest_spans(Priority::Balanced));
        self.bounds(None, cap).map_or(largest, |bounds| of(&bounds.spans).min(largest))
    }
}

impl<'a> Bounds<'a> {
    fn layout(&self, root: usize) -> &'a Layout {
        &self.model.layouts[root]
    }

    fn pool(&self, id: Id) -> Pool<'a> {
        self.model.pool(id, self.spans[id].meet(Span::new(i64::MIN.into(), i64::MAX.into())))
    }

    /// How many indexes lead to a number or character of this parameter.
    pub fn depth(&self, root: usize) -> usize {
        self.layout(root).lengths.len()
    }

    pub fn lengths(&self, root: usize, depth: usize) -> Pool<'a> {
        self.pool(self.length(root, depth))
    }

    pub fn values(&self, root: usize, column: Option<usize>) -> Pool<'a> {
        let layout = self.layout(root);
        self.pool(column.map_or(layout.item, |column| layout.at_column(column)))
    }

    /// Whether its rows are equally long.
    pub fn is_rectangular(&self, root: usize) -> bool {
        self.width(root).is_some() || self.lengths(root, 1).count == 1 || self.has_tied_width(root)
    }

    fn length(&self, root: usize, depth: usize) -> Id {
        self.width(root).filter(|_| depth == 1).unwrap_or(self.layout(root).lengths[depth])
    }

    fn width(&self, root: usize) -> Option<Id> {
        self.model.quantities.iter().position(|it| it.root == root && it.role == Role::Width)
    }

    /// Whether the rows' lengths follow from other lengths, as in `grid[i].length == grid.length`.
    fn has_tied_width(&self, root: usize) -> bool {
        let mut settled = self.clone();
        let others = self.model.sizes.iter().filter(|&&id| self.model.quantities[id].is_single());
        others.for_each(|&id| _ = settled.settle(id, i128::MAX));
        settled.lengths(root, 1).count == 1
    }

    /// Whether a number measures the input, as the side of a board or a count of nodes does.
    pub fn is_size(&self, root: usize) -> bool {
        self.model.sizes.contains(&self.layout(root).item)
    }

    pub fn row_rules(&self, root: usize) -> RowRules {
        let layout = self.layout(root);
        let graph = match layout.structure {
            Some(Structure::Graph { options, .. } | Structure::Adjacency { options, .. }) => Some(options),
            _ => None,
        };
        RowRules { distinct: layout.distinct_rows, sorted: layout.sorted_rows, graph }
    }

    /// Fixes a length at the allowed one nearest to `wanted`.
    pub fn settle_length(&mut self, root: usize, depth: usize, wanted: usize) -> Option<usize> {
        self.settle(self.length(root, depth), wanted as i128).map(|length| length as usize)
    }

    /// Fixes a number at the allowed one nearest to `wanted`.
    pub fn settle_number(&mut self, root: usize, wanted: i64) -> Option<i64> {
        self.settle(self.layout(root).item, wanted.into()).map(|number| number as i64)
    }

    /// The same for the number of a class's calls, without the constructor.
    pub fn settle_calls(&mut self, domain: &Domain, wanted: usize) -> Option<usize> {
        self.settle(domain.length()?, wanted as i128 + 1).map(|length| length as usize - 1)
    }

    pub fn most_calls(&self, domain: &Domain) -> i128 {
        domain.length().map_or(0, |length| self.spans[length].high - 1)
    }

    fn settle(&mut self, id: Id, wanted: i128) -> Option<i128> {
        for _ in 0..2 {
            let pool = Some(self.pool(id)).filter(|pool| pool.count > 0)?;
            let value = pool.nearest(self.model.snap(id, pool.span(), pool.span().nearest(wanted)));
            if self.model.try_narrow(&mut self.spans, id, Span::point(value)) {
                return Some(value);
            }
            self.model.trim(&mut self.spans, id).then_some(())?;
        }
        None
    }

    /// Moves the items of a row or column into their bounds, apart if they must differ, and into their order.
    /// `is_whole`: they are all the items of the parameter, so only the rules across its rows apply.
    pub fn conform(
        &self,
        root: usize,
        column: Option<usize>,
        is_whole: bool,
        items: &mut [i64],
    ) -> Option<()> {
        let (layout, pool) = (self.layout(root), self.values(root, column));
        (items.is_empty() || pool.count > 0).then_some(())?;
        let id = column.map_or(layout.item, |column| layout.at_column(column));
        let (quantity, span) = (&self.model.quantities[id], pool.span());
        let applies = |reach| (!is_whole || reach == Reach::Whole) && (column.is_none() || id != layout.item);
        if quantity.distinct.is_some_and(applies) {
            (items.len() as i128 <= pool.count).then_some(())?;
            move_into(&mut Random::new(0, 0), items, &pool, true)?;
        } else if pool.count == span.high - span.low + 1 {
            items.iter_mut().for_each(|item| *item = span.nearest((*item).into()) as i64);
        } else {
            items.iter_mut().for_each(|item| *item = pool.nearest((*item).into()) as i64);
        }
        if let Some((order, _)) = quantity.order.filter(|&(_, reach)| applies(reach)) {
            order.sort(items);
        }
        Some(())
    }

    /// The number that stands for a single value of this parameter.
    pub fn code(&self, root: usize, value: &Value) -> Option<i64> {
        let layout = self.layout(root);
        match value {
            Value::Str(text) if layout.words.is_empty() => text.chars().next().map(|c| c as i64),
            _ => number(layout, value).and_then(|code| code.try_into().ok()),
        }
    }

    /// The reverse of [`Self::code`].
    pub fn value(&self, root: usize, ty: &Type, code: i64) -> Value {
        single(self.layout(root), ty, code)
    }
}
