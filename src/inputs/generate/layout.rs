//! Gives each root its quantities, and finds the quantity that a path names.

use super::model::{Layout, Model, PARTS_OF_ONE, Quantity, Role};
use super::predicate::{Id, Need};
use super::set::Set;
use super::span::Span;
use crate::inputs::constraint::rule::{Condition, Index, Path, Root, Rule, WRITTEN_NAMES, item_type};
use crate::model::Type;

impl Model {
    pub fn add(&mut self, name: String, role: Role, root: usize, span: Span, needs: &[Need]) -> Id {
        self.quantities.push(Quantity {
            name,
            role,
            root,
            set: Set::of([span]),
            round: None,
            needs: needs.to_vec(),
            is_prime: false,
            distinct: None,
            order: None,
            watchers: Vec::new(),
            locals: Vec::new(),
        });
        self.quantities.len() - 1
    }

    pub fn lay_out(&mut self, Root { name, ty }: &Root, is_given: bool, rules: &[&Rule]) {
        let root = self.layouts.len();
        let words = words(root, rules);
        let (mut place, mut inner) = (name.clone(), ty);
        let (mut lengths, mut needs) = (Vec::new(), Vec::new());
        while let Some(item) = item_type(inner).filter(|_| *inner != Type::String || words.is_empty()) {
            let index = WRITTEN_NAMES[lengths.len() % WRITTEN_NAMES.len()];
            let (length, next) = match inner {
                Type::RandomNode => (format!("nodes({place})"), format!("{place}[{index}]")),
                _ if inner.is_node() => (format!("nodes({place})"), format!("{place}.val")),
                _ => (format!("{place}.length"), format!("{place}[{index}]")),
            };
            let role = if lengths.is_empty() { Role::Length } else { Role::RowLength };
            let length = self.add(length, role, root, Span::at_least(0), &needs);
            lengths.push(length);
            needs.push((length, 1));
            (place, inner) = (next, item);
        }
        let role = if lengths.is_empty() { Role::Scalar } else { Role::Item };
        let span = if *inner == Type::Bool { Span::new(0, 1) } else { Span::ALL };
        let item = self.add(place, role, root, span, &needs);
        self.layouts.push(Layout {
            ty: ty.clone(),
            is_given,
            lengths,
            item,
            columns: Vec::new(),
            words,
            structure: None,
            shapes: Vec::new(),
            matches: None,
            distinct_rows: None,
            sorted_rows: None,
            height: None,
        });
    }

    /// The quantity of the values or the lengths at `path`, and whether the path names all of them.
    pub fn quantity_at(&mut self, path: &Path, is_length: bool) -> Option<(Id, bool)> {
        let layout = &self.layouts[path.root];
        let runs = |steps: &[Index]| {
            let is_each = steps.iter().all(|step| matches!(step, Index::Each { offset: 0, .. }));
            is_each && path.names().count_ones() as usize == steps.len()
        };
        if is_length {
            return Some((*layout.lengths.get(path.steps.len())?, runs(&path.steps)));
        }
        match path.steps.split_last() {
            _ if path.steps.len() != layout.lengths.len() => None,
            Some((Index::Fixed(column), rows)) if runs(rows) => Some((self.column(path.root, *column), true)),
            _ => Some((layout.item, runs(&path.steps))),
        }
    }

    pub fn column(&mut self, root: usize, column: usize) -> Id {
        let (item, known) = (self.layouts[root].item, self.layouts[root].at_column(column));
        if known != item {
            return known;
        }
        let Quantity { name, mut needs, .. } = self.quantities[item].clone();
        if let Some((_, least)) = needs.last_mut() {
            *least = column as i128 + 1;
        }
        let row = name.rfind(['[', '.']).map_or(name.as_str(), |last| &name[..last]);
        let id = self.add(format!("{row}[{column}]"), Role::Item, root, Span::ALL, &needs);
        self.layouts[root].columns.push((column, id));
        id
    }

    /// The length that all arrays `depth` indices into `root` share.
    pub fn width(&mut self, root: usize, depth: usize) -> Option<Id> {
        let each = *self.layouts[root].lengths.get(depth)?;
        let name = WRITTEN_NAMES.iter().fold(self.quantities[each].name.clone(), |name, index| {
            name.replace(&format!("[{index}]"), "[0]")
        });
        let known = self.quantities.iter().position(|known| known.root == root && known.name == name);
        Some(known.unwrap_or_else(|| self.add(name, Role::Width, root, Span::at_least(0), &[])))
    }

    /// Keeps every value to what its type can hold.
    pub fn respect_types(&mut self) {
        for layout in &self.layouts {
            let inner = layout.ty.innermost();
            let held = match inner {
                Type::Char | Type::String => Set::of([Span::new(0, 0xd7ff), Span::new(0xe000, 0x10_ffff)]),
                Type::Long | Type::Double => Set::of([Span::new(i64::MIN.into(), i64::MAX.into())]),
                _ => Set::of([Span::new(i32::MIN.into(), i32::MAX.into())]),
            };
            for id in layout.items().filter(|_| !layout.is_given) {
                let quantity = &mut self.quantities[id];
                quantity.set = quantity.set.meet(&held);
                quantity.round =
                    quantity.set.congruent(PARTS_OF_ONE / 2, 0).filter(|_| *inner == Type::Double);
            }
        }
    }
}

/// The strings that sets offer for the strings of `root`.
fn words(root: usize, rules: &[&Rule]) -> Vec<String> {
    let sets = rules.iter().filter_map(|rule| match rule.form.condition()? {
        Condition::OneOf(subject, values) if subject.path()?.root == root => Some(values),
        _ => None,
    });
    let mut words: Vec<_> = sets.flatten().filter_map(|value| Some(value.as_str()?.to_owned())).collect();
    words.sort();
    words.dedup();
    words
}
