//! The constraints as quantities with spans, tied by predicates. Every way of generating starts from this.

use super::predicate::{Id, Mention, Need, Predicate, Test, Use};
use super::set::{Pool, Set};
use super::span::Span;
use super::text::Matches;
use crate::inputs::constraint::rule::{GraphOptions, Operator, Order, Series, TreeShape};
use crate::inputs::constraint::shape::Shape;
use crate::model::Type;

/// Doubles are generated as whole numbers of these parts.
pub const PARTS_OF_ONE: i128 = 100_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// A parameter that is a single value.
    Scalar,
    /// The length of a parameter.
    Length,
    /// The length that all the rows of a grid share.
    Width,
    /// The length of each inner array.
    RowLength,
    /// Each innermost item, or each in one column.
    Item,
    /// A sum, a count or a height.
    Derived,
}

/// Whether a rule holds within each row or across all of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    Row,
    Whole,
}

/// A number in the input, or a family of them such as `nums[i]`.
#[derive(Debug, Clone)]
pub struct Quantity {
    pub name: String,
    pub role: Role,
    pub root: usize,
    pub set: Set,
    /// For a double, its round values.
    pub round: Option<Set>,
    /// The lengths without which it does not exist, outermost first.
    pub needs: Vec<Need>,
    pub is_prime: bool,
    pub distinct: Option<Reach>,
    pub order: Option<(Order, Reach)>,
    /// The predicates to look at again when its span narrows.
    pub watchers: Vec<usize>,
    /// The predicates, and its mentions in them, that bound it differently from position to position.
    pub locals: Vec<(usize, usize)>,
}

#[derive(Debug, Clone)]
pub enum Structure {
    /// `ascending` is set where each row must have its ends in that order, or in the other.
    Graph {
        nodes: Id,
        base: i64,
        options: GraphOptions,
        ascending: Option<bool>,
    },
    Parents {
        base: i64,
    },
    Adjacency {
        base: i64,
        options: GraphOptions,
    },
    /// The least distance between the ends of an interval, and from one interval to the next.
    Intervals {
        gaps: [i128; 2],
    },
    Tree(TreeShape),
}

/// A shape that each innermost row of a root has.
#[derive(Debug, Clone)]
pub struct RowShape {
    pub shape: Shape,
    /// The root whose first row it relates to.
    pub other: Option<usize>,
    /// The rule speaks of the other row, so this one must contain it.
    pub is_inverse: bool,
}

/// The quantities of one root.
#[derive(Debug, Clone)]
pub struct Layout {
    pub ty: Type,
    /// The root is not generated: it is a tally, or a constructor's argument as seen by a method.
    pub is_given: bool,
    pub lengths: Vec<Id>,
    pub item: Id,
    pub columns: Vec<(usize, Id)>,
    /// Where strings come from a set, that set. An item is then an index into it.
    pub words: Vec<String>,
    pub structure: Option<Structure>,
    pub shapes: Vec<RowShape>,
    /// The strings that its patterns allow.
    pub matches: Option<Matches>,
    /// The innermost rows differ, within this many leading fields.
    pub distinct_rows: Option<usize>,
    /// The outermost items are sorted, by one column or as wholes.
    pub sorted_rows: Option<(Order, Option<usize>)>,
    pub height: Option<Id>,
}

/// A derived quantity that folds all the values of another.
#[derive(Debug, Clone)]
pub struct Total {
    pub id: Id,
    pub of: Id,
    pub operator: Operator,
    pub counted: Option<Counted>,
}

/// The values that a count counts.
#[derive(Debug, Clone, PartialEq)]
pub enum Counted {
    Within(Set),
    /// Those that pass the first test, and so fail the second. The other mentions have one value each.
    Passing {
        tests: Box<[Test; 2]>,
        mentions: Vec<Mention>,
        item: usize,
    },
}

#[derive(Debug, Clone, Default)]
pub struct Model {
    pub quantities: Vec<Quantity>,
    pub layouts: Vec<Layout>,
    pub predicates: Vec<Predicate>,
    pub totals: Vec<Total>,
    /// Roots, or the items of roots, that are drawn from a series elsewhere in the input.
    pub memberships: Vec<(usize, Series)>,
    /// The roots that must have many different rows, for which every narrowing has to leave enough values.
    pub many_distinct_rows: Vec<usize>,
    /// Where each quantity may lie before anything is chosen.
    pub spans: Vec<Span>,
    /// What makes an input large, the main measure first.
    pub sizes: Vec<Id>,
    /// The other scalars: those that items depend on, and those that can wait until the items are known.
    pub early: Vec<Id>,
    pub late: Vec<Id>,
}

impl Quantity {
    /// Whether an input has one value of it, not one for each position.
    pub fn is_single(&self) -> bool {
        !matches!(self.role, Role::Item | Role::RowLength)
    }
}

impl Layout {
    pub fn at_column(&self, column: usize) -> Id {
        self.columns.iter().find(|(known, _)| *known == column).map_or(self.item, |(_, id)| *id)
    }

    /// The quantities of its items.
    pub fn items(&self) -> impl Iterator<Item = Id> {
        [self.item].into_iter().chain(self.columns.iter().map(|(_, id)| *id))
    }

    pub fn is_numeric(&self) -> bool {
        matches!(self.ty.innermost(), Type::Int | Type::Long) || self.ty.innermost().is_node()
    }
}

impl Model {
    pub fn generated(&self) -> impl Iterator<Item = (usize, &Layout)> {
        self.layouts.iter().enumerate().filter(|(_, layout)| !layout.is_given)
    }

    pub fn pool(&self, id: Id, span: Span) -> Pool<'_> {
        self.quantities[id].set.within(span)
    }

    /// [`Self::pool`], but only the round values of a double that has several.
    pub fn round_pool(&self, id: Id, span: Span) -> Pool<'_> {
        let round = self.quantities[id].round.as_ref().map(|round| round.within(span));
        round.filter(|pool| pool.count > 1).unwrap_or_else(|| self.pool(id, span))
    }

    #[inline]
    pub fn span_of(&self, mention: &Mention, spans: &[Span]) -> Span {
        let span = spans[mention.id];
        match mention.how {
            Use::Value(_) => span,
            Use::Typical if span.is_empty() => Span::point(0),
            Use::Typical => span,
            Use::Variety => Span::point(self.pool(mention.id, span).count),
            Use::Position(_) => Span::new(0, span.high - 1),
        }
    }

    /// The most items that a root can have, arrays and characters included.
    pub fn cells(&self, layout: &Layout, spans: &[Span]) -> i128 {
        let (mut rows, mut cells) = (1_i128, 1_i128);
        for &length in &layout.lengths {
            let sums = self.totals.iter().filter(|total| total.of == length && total.is_sum());
            rows = sums
                .map(|sum| spans[sum.id].high)
                .fold(rows.saturating_mul(spans[length].high.max(0)), i128::min);
            cells = cells.saturating_add(rows);
        }
        cells
    }

    /// The most items that the generated roots can have together.
    pub fn most_cells(&self, spans: &[Span]) -> i128 {
        self.generated().map(|(_, layout)| self.cells(layout, spans)).fold(0, i128::saturating_add)
    }

    /// How many different rows have `width` fields.
    pub fn row_variety(&self, layout: &Layout, spans: &[Span], width: usize) -> i128 {
        let columns = (0..width.min(128)).map(|column| layout.at_column(column));
        columns.map(|id| self.pool(id, spans[id]).count).fold(1, i128::saturating_mul)
    }

    /// How many rows a root whose rows must differ can have, if they are short enough to tell.
    pub fn most_distinct_rows(&self, layout: &Layout, spans: &[Span]) -> Option<i128> {
        let (&[_, width], Some(fields)) = (&layout.lengths[..], layout.distinct_rows) else { return None };
        let widths = Some(spans[width]).filter(|widths| widths.high < 64)?;
        let varieties = (widths.low..=widths.high)
            .map(|width| self.row_variety(layout, spans, fields.min(width as usize)));
        Some(varieties.fold(0, i128::saturating_add))
    }

    /// The numbers whose magnitude stands for size where nothing else does.
    pub fn numbers(&self) -> impl Iterator<Item = Id> {
        let numeric = self.generated().filter(|(_, layout)| layout.is_numeric());
        numeric.flat_map(|(_, layout)| layout.items()).filter(|&id| self.is_used(id))
    }

    /// Whether some input has a value of this quantity that is not one of a column.
    pub fn is_used(&self, id: Id) -> bool {
        let quantity = &self.quantities[id];
        let layout = &self.layouts[quantity.root];
        let is_covered =
            |length: &Id| (0..self.spans[*length].high).all(|at| layout.at_column(at as usize) != id);
        quantity.needs.iter().all(|&(length, least)| self.spans[length].high >= least)
            && !(layout.item == id && layout.lengths.last().is_some_and(is_covered))
    }
}

impl Counted {
    /// Where in `span` the values that are counted may lie, or those that are not.
    pub fn project(&self, is_counted: bool, span: Span, spans: &[Span]) -> Span {
        match self {
            Self::Within(set) if is_counted => set.tighten(span),
            Self::Within(set) => set.complement().tighten(span),
            Self::Passing { tests, mentions, item } => {
                let of = |mention: usize| if mention == *item { span } else { spans[mentions[mention].id] };
                tests[usize::from(!is_counted)].project(*item, &of).meet(span)
            }
        }
    }

    pub fn contains(&self, value: i128, spans: &[Span]) -> bool {
        !self.project(true, Span::point(value), spans).is_empty()
    }

    pub fn set(&self) -> Option<&Set> {
        if let Self::Within(set) = self { Some(set) } else { None }
    }
}

impl Total {
    /// Whether what it counts depends on quantity `id`.
    pub fn depends_on(&self, id: Id) -> bool {
        matches!(&self.counted, Some(Counted::Passing { mentions, .. }) if mentions.iter().any(|mention| mention.id == id))
    }

    pub fn is_sum(&self) -> bool {
        self.operator == Operator::Add && self.counted.is_none()
    }
}

/// The last number up to `high` that passes a test which `low` passes and which never passes again once it fails.
pub fn last_true(mut low: i128, mut high: i128, mut passes: impl FnMut(i128) -> bool) -> i128 {
    while low < high {
        let middle = low + (high - low + 1) / 2;
        if passes(middle) { low = middle } else { high = middle - 1 }
    }
    low
}
