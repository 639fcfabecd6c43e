//! An input under construction: flat tables of lengths and items, filled level by level.

use std::ops::Range;

use super::model::{Layout, Model, PARTS_OF_ONE, Role, Structure};
use super::predicate::{Id, Predicate, Step, Use};
use super::span::Span;
use super::tree::{Split, shaped_split, tree};
use crate::inputs::constraint::rule::{NAME_COUNT, item_type};
use crate::model::{Type, Value};

/// The contents of one root that is not a scalar.
#[derive(Clone, Default)]
pub struct Table {
    /// For each level, where each of its arrays ends among the entries of the next.
    pub ends: Vec<Vec<usize>>,
    pub items: Vec<i64>,
}

pub struct Draft<'m> {
    pub model: &'m Model,
    pub spans: Vec<Span>,
    /// By root. It stops after the last that has been started.
    pub tables: Vec<Table>,
}

impl Table {
    /// The entries of the next level that belong to array `index` of level `depth`.
    pub fn row(&self, depth: usize, index: usize) -> Option<Range<usize>> {
        let ends = self.ends.get(depth)?;
        let end = *ends.get(index)?;
        Some(index.checked_sub(1).map_or(0, |previous| ends[previous])..end)
    }

    /// The ranges of items that the innermost arrays hold.
    pub fn rows(&self) -> Vec<Range<usize>> {
        (0..).map_while(|index| self.row(self.ends.len().checked_sub(1)?, index)).collect()
    }

    /// How many entries the level after the last has.
    pub fn entries(&self) -> usize {
        self.ends.last().map_or(1, |ends| ends.last().copied().unwrap_or(0))
    }

    pub fn push_length(&mut self, length: i128) {
        let end = self.entries() + length as usize;
        if let Some(ends) = self.ends.last_mut() {
            ends.push(end);
        }
    }

    /// The indices that lead to entry `entry` of level `depth`.
    fn indices(&self, depth: usize, mut entry: usize) -> [usize; NAME_COUNT] {
        let mut indices = [0; NAME_COUNT];
        for level in (0..depth.min(NAME_COUNT)).rev() {
            let parent = self.ends[level].partition_point(|&end| end <= entry);
            indices[level] = entry - self.row(level, parent).map_or(0, |row| row.start);
            entry = parent;
        }
        indices
    }
}

/// The entry that is being chosen, and the index names as one predicate binds them to it.
struct Focus {
    root: usize,
    depth: usize,
    entry: usize,
    span: Span,
    names: [Option<i128>; NAME_COUNT],
}

impl<'m> Draft<'m> {
    pub fn new(model: &'m Model, spans: &[Span]) -> Self {
        Self { model, spans: spans.to_vec(), tables: Vec::new() }
    }

    pub fn narrow(&mut self, id: Id, span: Span) -> bool {
        self.model.narrow(&mut self.spans, id, span)
    }

    /// Starts the table of `root`, whose length has been chosen.
    pub fn start_table(&mut self, root: usize) {
        let length = self.spans[self.model.layouts[root].lengths[0]].low as usize;
        self.tables.resize_with(root, Table::default);
        self.tables.push(Table { ends: vec![vec![length]], items: Vec::new() });
    }

    /// The part of `span` that the predicates allow quantity `id` at `entry` of its level, given the entries so far.
    pub fn allowed(&self, id: Id, entry: usize, span: Span) -> Span {
        let quantity = &self.model.quantities[id];
        if quantity.locals.is_empty() {
            return span;
        }
        let (root, depth) = (quantity.root, quantity.needs.len());
        let indices = self.tables[root].indices(depth, entry);
        quantity.locals.iter().fold(span, |span, &(predicate, target)| {
            let focus = Focus { root, depth, entry, span, names: [None; NAME_COUNT] };
            self.project(&self.model.predicates[predicate], target, &indices, focus)
                .map_or(span, |allowed| span.meet(allowed))
        })
    }

    /// Where `predicate` confines the focus if that is its mention `target`, or none if it says nothing there.
    fn project(
        &self,
        predicate: &Predicate,
        target: usize,
        indices: &[usize],
        mut focus: Focus,
    ) -> Option<Span> {
        let Use::Value(steps) = &predicate.mentions[target].how else { return None };
        for (step, &index) in steps.iter().zip(indices) {
            if let Step::Each { name, offset } = step {
                let position = index as i128 - i128::from(*offset);
                focus.names[*name].get_or_insert(Some(position).filter(|&position| position >= 0)?);
            }
        }
        let is_here = self.locate(predicate, target, &focus)? == Some(focus.entry);
        let is_whole =
            (0..predicate.mentions.len()).all(|mention| self.look_up(predicate, mention, &focus).is_some());
        let of = |mention| self.look_up(predicate, mention, &focus).unwrap_or(Span::ALL);
        (is_here && is_whole && !focus.span.is_empty()).then(|| predicate.test.project(target, &of))
    }

    /// The entry that a mention names, if its array is laid out yet. None unless it is sure to exist.
    fn locate(&self, predicate: &Predicate, mention: usize, focus: &Focus) -> Option<Option<usize>> {
        let Use::Value(steps) = &predicate.mentions[mention].how else { return Some(None) };
        let root = self.model.quantities[predicate.mentions[mention].id].root;
        let (layout, table) = (&self.model.layouts[root], self.tables.get(root));
        let mut entry = Some(0);
        for (depth, step) in steps.iter().enumerate() {
            let index = match step {
                Step::Each { name, offset } => {
                    focus.names[*name].map(|at| Span::point(at + i128::from(*offset)))
                }
                Step::At(term) => {
                    Some(term.span(&|inner| self.look_up(predicate, inner, focus).unwrap_or(Span::ALL)))
                }
            };
            let row = entry.and_then(|entry| table?.row(depth, entry));
            let length = row.as_ref().map_or(self.spans[layout.lengths[depth]].low, |row| row.len() as i128);
            let index = index.filter(|index| index.is_point() && (0..length).contains(&index.low))?;
            entry = row.map(|row| row.start + index.low as usize);
        }
        Some(entry)
    }

    fn look_up(&self, predicate: &Predicate, mention: usize, focus: &Focus) -> Option<Span> {
        let own = &predicate.mentions[mention];
        let quantity = &self.model.quantities[own.id];
        let open = Some(self.model.span_of(own, &self.spans)).filter(|span| !span.is_empty());
        match own.how {
            Use::Position(name) => return focus.names[name].map(Span::point),
            _ if quantity.is_single() => return open,
            _ => {}
        }
        let Some(entry) = self.locate(predicate, mention, focus)? else { return open };
        if (quantity.root, quantity.needs.len(), entry) == (focus.root, focus.depth, focus.entry) {
            return Some(focus.span);
        }
        let table = &self.tables[quantity.root];
        let built = match quantity.role {
            Role::Item => table.items.get(entry).map(|&item| item.into()),
            _ => table.row(quantity.needs.len(), entry).map(|row| row.len() as i128),
        };
        built.map(Span::point).or(open)
    }

    /// The entries of a finished level that are values of quantity `id`, or of one of its columns.
    pub fn entries_of(&self, id: Id) -> Vec<usize> {
        let root = self.model.quantities[id].root;
        let table = &self.tables[root];
        match self.model.layouts[root].columns.iter().find(|(_, column)| *column == id) {
            Some(&(column, _)) => table.rows().into_iter().filter_map(|mut row| row.nth(column)).collect(),
            None => (0..table.entries()).collect(),
        }
    }

    /// The finished values of a quantity that has one for each position.
    pub fn values_of(&self, id: Id) -> Vec<i128> {
        let quantity = &self.model.quantities[id];
        let table = &self.tables[quantity.root];
        match quantity.role {
            Role::Item => self.entries_of(id).into_iter().map(|entry| table.items[entry].into()).collect(),
            _ => {
                (0..).map_while(|entry| Some(table.row(quantity.needs.len(), entry)?.len() as i128)).collect()
            }
        }
    }

    /// The value of each root that is generated. A tree takes its items in order from left to right.
    pub fn finish(&self, split: Split) -> Option<Vec<Value>> {
        let mut values = Vec::with_capacity(self.model.layouts.len());
        for (root, layout) in self.model.generated() {
            values.push(match layout.lengths[..] {
                [] => single(layout, &layout.ty, self.spans[layout.item].low as i64),
                _ => self.array(root, &layout.ty, (0, 0), split)?,
            });
        }
        Some(values)
    }

    fn array(&self, root: usize, ty: &Type, (depth, entry): (usize, usize), split: Split) -> Option<Value> {
        let (layout, table) = (&self.model.layouts[root], &self.tables[root]);
        let (row, inner) = (table.row(depth, entry)?, item_type(ty)?);
        if depth + 1 < layout.lengths.len() {
            let rows = row.map(|entry| self.array(root, inner, (depth + 1, entry), split));
            let rows = rows.collect::<Option<_>>().map(Value::List);
            // Its one form has null for the index -1.
            return if *ty == Type::RandomNode { ty.admit(rows?).ok() } else { rows };
        }
        let items = &table.items[row];
        Some(match ty {
            Type::String => Value::Str(items.iter().map(|&code| character(code)).collect()),
            Type::TreeNode | Type::NaryNode => {
                let height = layout.height.map_or(i128::MAX, |height| self.spans[height].high);
                let is_nary = *ty == Type::NaryNode;
                match layout.structure {
                    Some(Structure::Tree(shape)) => tree(items, false, height, &mut |others, counts| {
                        shaped_split(shape, others, counts, split)
                    })?,
                    _ => tree(items, is_nary, height, split)?,
                }
            }
            _ => Value::List(items.iter().map(|&item| single(layout, inner, item)).collect()),
        })
    }
}

fn character(code: i64) -> char {
    u32::try_from(code).ok().and_then(char::from_u32).unwrap_or_default()
}

#[inline]
pub fn single(layout: &Layout, ty: &Type, number: i64) -> Value {
    match ty {
        Type::Bool => Value::Bool(number != 0),
        Type::Double => Value::Double(number as f64 / PARTS_OF_ONE as f64),
        Type::Char => Value::Str(character(number).into()),
        Type::String => Value::Str(layout.words.get(number as usize).cloned().unwrap_or_default()),
        _ => Value::Int(number),
    }
}

/// The number that stands for a scalar `value`: the reverse of [`single`].
pub fn number(layout: &Layout, value: &Value) -> Option<i128> {
    match value {
        Value::Int(number) => Some((*number).into()),
        Value::Bool(flag) => Some((*flag).into()),
        Value::Double(real) => Some((real * PARTS_OF_ONE as f64).round() as i128),
        Value::Str(text) if layout.ty == Type::Char => text.chars().next().map(|c| c as i128),
        Value::Str(text) => layout.words.iter().position(|word| word == text).map(|index| index as i128),
        _ => None,
    }
}
