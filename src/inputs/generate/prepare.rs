//! Narrows a model's spans, and works out what measures size and in which order values are chosen.

use super::model::{Layout, Model, Quantity, Role, Structure};
use super::predicate::{Id, Term, Test, Use};
use super::span::Span;
use crate::inputs::constraint::rule::Relation;
use crate::model::Type;

/// A first field with up to this many values may tell the kind of its row.
const MAX_KINDS: i128 = 8;
/// Even the smallest scale has values for this many different rows.
const FEW_ROWS: i128 = 5;

/// Why a model yields no inputs.
pub enum ModelError {
    Unbounded(Vec<Lack>),
    Contradiction,
}

/// A quantity that lacks a bound. It is shown with a line that would fix that.
#[derive(Debug, Clone, PartialEq)]
pub struct Lack {
    /// As a constraint spells it.
    pub name: String,
    /// Whether it is a character, and so needs an alphabet.
    pub is_text: bool,
    pub is_length: bool,
    /// Whether it has a lower and an upper bound.
    pub bounds: (bool, bool),
}

impl std::fmt::Display for Lack {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let name = &self.name;
        match self.bounds {
            _ if self.is_text => write!(out, "`{name}` has no alphabet (such as `{name} in lowercase`)"),
            (true, _) => write!(out, "`{name}` has no upper bound (such as `{name} <= 1000`)"),
            (false, true) => write!(out, "`{name}` has no lower bound (such as `0 <= {name}`)"),
            (false, false) => write!(out, "`{name}` has no bounds (such as `0 <= {name} <= 1000`)"),
        }
    }
}

impl Model {
    /// Makes the model ready to generate from. `main` is the quantity that measures size, if that is known.
    pub fn prepare(mut self, main: Option<Id>) -> Result<Self, ModelError> {
        self.narrow_by(Self::propagate)?;
        self.narrow_by(|model, spans| {
            model.generated().all(|(_, layout)| model.limit_length(layout, spans))
        })?;
        self.narrow_by(Self::bound_by_kinds)?;
        let ids =
            self.generated().flat_map(|(_, layout)| layout.lengths.iter().copied().chain(layout.items()));
        let lacks: Vec<_> = ids.chain(main).filter_map(|id| self.lack(id)).collect();
        if !lacks.is_empty() {
            return Err(ModelError::Unbounded(lacks));
        }
        let needs_many =
            |layout: &Layout| layout.distinct_rows.is_some() && self.spans[layout.lengths[0]].low > FEW_ROWS;
        self.many_distinct_rows =
            self.generated().filter(|(_, layout)| needs_many(layout)).map(|(root, _)| root).collect();
        self.respect_types();
        self.list_primes();
        self.narrow_by(Self::propagate)?;
        let is_chosen = |id: &Id| {
            let quantity = &self.quantities[*id];
            quantity.role != Role::Derived && !self.layouts[quantity.root].is_given
        };
        let chosen: Vec<_> = (0..self.quantities.len()).filter(is_chosen).collect();
        let singles: Vec<_> = chosen.iter().copied().filter(|&id| self.quantities[id].is_single()).collect();
        self.narrow_by(|model, spans| singles.iter().all(|&id| model.trim(spans, id)))?;
        self.order_choices(&chosen, main);
        Ok(self)
    }

    fn narrow_by(&mut self, narrow: impl Fn(&Self, &mut [Span]) -> bool) -> Result<(), ModelError> {
        let mut spans = self.spans.clone();
        let holds = narrow(self, &mut spans);
        self.spans = spans;
        if holds { Ok(()) } else { Err(ModelError::Contradiction) }
    }

    /// Bounds the nodes of a tree by its height, and the number of distinct rows by how many there are.
    fn limit_length(&self, layout: &Layout, spans: &mut [Span]) -> bool {
        match (layout.lengths.last(), layout.height) {
            (Some(&nodes), Some(height)) if (0..64).contains(&spans[height].high) => {
                self.narrow(spans, nodes, Span::at_most((1 << spans[height].high) - 1))
            }
            _ => self
                .most_distinct_rows(layout, spans)
                .is_none_or(|most| self.narrow(spans, layout.lengths[0], Span::at_most(most))),
        }
    }

    /// Bounds the fields that only lines such as `if q[i][0] == 1 then ...` bound, by trying each kind of row.
    fn bound_by_kinds(&self, spans: &mut [Span]) -> bool {
        self.generated().filter(|(_, layout)| layout.lengths.len() == 2).all(|(_, layout)| {
            let fields = layout.columns.iter().map(|&(_, id)| id).chain([layout.lengths[1]]);
            let mut open: Vec<_> = fields
                .filter(|&id| !spans[id].bounds().1 || !spans[id].bounds().0)
                .map(|id| (id, Span::EMPTY))
                .collect();
            let kind = layout.at_column(0);
            let kinds = self.pool(kind, spans[kind]);
            if open.is_empty() || kind == layout.item || kinds.count > MAX_KINDS {
                return true;
            }
            for rank in 0..kinds.count {
                let mut case = spans.to_vec();
                let has_row = self.narrow(&mut case, layout.lengths[0], Span::at_least(1))
                    && self.narrow(&mut case, layout.lengths[1], Span::at_least(1));
                if has_row
                    && self.narrow(&mut case, kind, Span::point(kinds.at(rank)))
                    && self.propagate(&mut case)
                {
                    let exists = |id: Id| {
                        self.quantities[id].needs.iter().all(|&(length, least)| case[length].high >= least)
                    };
                    open.iter_mut()
                        .filter(|(id, _)| exists(*id))
                        .for_each(|(id, hull)| *hull = hull.hull(case[*id]));
                }
            }
            open.into_iter().all(|(id, hull)| hull.is_empty() || self.narrow(spans, id, hull))
        })
    }

    fn lack(&self, id: Id) -> Option<Lack> {
        let (quantity, bounds) = (&self.quantities[id], self.spans[id].bounds());
        let layout = &self.layouts[quantity.root];
        let is_item = layout.items().any(|item| item == id);
        (bounds != (true, true) && self.is_used(id)).then(|| Lack {
            name: quantity.name.clone(),
            is_text: is_item && matches!(layout.ty.innermost(), Type::Char | Type::String),
            is_length: !is_item,
            bounds,
        })
    }

    fn order_choices(&mut self, chosen: &[Id], main: Option<Id>) {
        let varying = || chosen.iter().copied().filter(|&id| self.spans[id].low < self.spans[id].high);
        let having =
            |role: Role| varying().filter(|&id| self.quantities[id].role == role).collect::<Vec<_>>();
        let (leading, scalars): (Vec<_>, Vec<_>) =
            having(Role::Scalar).into_iter().partition(|&id| self.bounds_others(id));
        let mut lengths = [having(Role::Length), having(Role::Width)].concat();
        lengths.sort_by_key(|&id| -self.spans[id].high);
        let is_free = |row: &Quantity| {
            row.locals.is_empty()
                && !matches!(self.layouts[row.root].structure, Some(Structure::Adjacency { .. }))
        };
        let rows = having(Role::RowLength).into_iter().filter(|&id| is_free(&self.quantities[id]));

        // The `n` of a graph or of `n == nums.length` comes before the lengths; the `limit` of `nums[i] <= limit` after.
        let is_near_a_length =
            |id: &Id| lengths.iter().any(|&length| self.spans[*id].high <= 4 * self.spans[length].high);
        let (first, last): (Vec<_>, Vec<_>) =
            leading.into_iter().partition(|id| is_near_a_length(id) && self.is_count(*id));
        self.sizes = main.into_iter().chain(first).chain(lengths).chain(rows).chain(last).collect();
        (self.early, self.late) = scalars.into_iter().partition(|&id| {
            self.totals.iter().any(|total| total.depends_on(id))
                || self.partners(id).any(|other| {
                    let other = &self.quantities[other];
                    !other.is_single()
                        || other.role == Role::Derived && self.layouts[other.root].structure.is_some()
                })
        });
    }

    fn partners(&self, id: Id) -> impl Iterator<Item = Id> {
        self.quantities[id]
            .watchers
            .iter()
            .flat_map(|&predicate| &self.predicates[predicate].mentions)
            .map(|mention| mention.id)
    }

    /// Whether a scalar is tied to a length, or counts the nodes that an array of rows names.
    fn is_count(&self, id: Id) -> bool {
        self.partners(id).any(|other| {
            self.quantities[other].role == Role::Length || self.quantities[other].needs.len() > 1
        })
    }

    /// Whether a scalar bounds other values and none bounds it, as the side of a board does.
    fn bounds_others(&self, id: Id) -> bool {
        let (mut bounds, mut is_bounded) = (false, false);
        for predicate in self.quantities[id].watchers.iter().map(|&predicate| &self.predicates[predicate]) {
            let Test::Compare(left, relation, right) = &predicate.test else { continue };
            let side = |term: &Term| {
                let mut found = Vec::new();
                term.mentions(&mut found);
                let values = found
                    .into_iter()
                    .map(|at| &predicate.mentions[at])
                    .filter(|m| matches!(m.how, Use::Value(_)));
                values.map(|mention| mention.id).collect::<Vec<_>>()
            };
            let (lesser, greater) = (side(left), side(right));
            let has =
                |ids: &[Id], roles: &[Role]| ids.iter().any(|&id| roles.contains(&self.quantities[id].role));
            if *relation == Relation::Equal {
                let other = if lesser.contains(&id) { &greater } else { &lesser };
                bounds |= has(other, &[Role::Length, Role::Width, Role::RowLength]);
            } else if *relation != Relation::Unequal {
                bounds |= greater.contains(&id) && has(&lesser, &[Role::Scalar, Role::Item]);
                is_bounded |= lesser.contains(&id) && has(&greater, &[Role::Scalar]);
                is_bounded |= lesser == [id] && matches!(left, Term::Mention(_)) && !greater.is_empty();
            }
        }
        bounds && !is_bounded && self.layouts[self.quantities[id].root].is_numeric()
    }
}
