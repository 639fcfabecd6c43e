//! Moves an edited sketch back within its bounds. What this misses is left to repair and validation.

use std::collections::HashSet;

use super::part::{Form, Part};
use super::sketch::{Sketch, slot};
use crate::inputs::constraint::rule::{Condition, Expr, Index, Relation};
use crate::inputs::generate::Random;

impl Sketch<'_> {
    /// Where two parts disagree, the `edited` one has its way.
    pub fn fit(&mut self, edited: usize) -> Option<()> {
        let mut bounds = self.free[0].clone()?;
        let mut order: Vec<_> = (0..self.parts.len()).filter(|&at| self.parts[at].method.is_none()).collect();
        let is_size = |at: usize| self.parts[at].form != Form::Number || self.is_size(at);
        order.sort_by_key(|&at| (!is_size(at), at != edited, self.parts[at].form == Form::Number));
        let sizes = order.iter().filter(|&&at| is_size(at)).count();
        for (turn, &at) in order.iter().enumerate() {
            if turn == sizes {
                self.bounds[0] = Some(bounds.clone());
            }
            let part = &mut self.parts[at];
            match part.root {
                Some(root) if part.form == Form::Number => {
                    part.rows[0][0] = bounds.settle_number(root, part.rows[0][0])?
                }
                Some(root) => {
                    let count = bounds.settle_length(root, 0, part.count())?;
                    let is_even = matches!(part.form, Form::Grid | Form::Records) && count > 0;
                    let width =
                        if is_even { Some(bounds.settle_length(root, 1, part.width())?) } else { None };
                    self.set_lengths(at, count, width);
                }
                None => {
                    let count = bounds.settle_calls(self.domain, part.count())?;
                    self.set_lengths(at, count, None);
                }
            }
        }
        // The plain numbers stay free for the next edit, but the items must suit them as they are.
        let for_edits = if sizes < order.len() { self.bounds[0].take() } else { None };
        self.bounds[0] = Some(bounds);
        self.fit_calls()?;
        (0..self.parts.len()).try_for_each(|at| self.fit_items(at))?;
        self.fit_members();
        self.bounds[0] = for_edits.or(self.bounds[0].take());
        Some(())
    }

    /// Keeps such rules as `target in nums`, and `p: TreeNode in root`.
    fn fit_members(&mut self) {
        let part_of =
            |parts: &[Part], root| parts.iter().position(|it| (it.method, it.root) == (None, Some(root)));
        for (root, source) in self.domain.memberships() {
            let Some((at, from)) = part_of(&self.parts, root).zip(part_of(&self.parts, source)) else {
                continue;
            };
            let (part, source) = (&self.parts[at], &self.parts[from]);
            if !part.is_flat() || !matches!(source.form, Form::Line | Form::Tree) {
                continue;
            }
            let mut members = source.items(source.has_columns().then_some(0));
            members.sort_unstable();
            for item in &mut self.parts[at].rows[0] {
                // The nearest member would often be the least or the greatest, and the same for two arguments.
                if !members.is_empty() && members.binary_search(item).is_err() {
                    *item = members[Random::new(*item as u64, at as u64).index(members.len())];
                }
            }
        }
    }

    /// Cuts or repeats.
    fn set_lengths(&mut self, at: usize, count: usize, width: Option<usize>) {
        let part = &mut self.parts[at];
        match part.count() {
            old if old == count => {}
            0 if part.is_flat() => part.rows[0] = vec![0; count],
            0 => part.rows = vec![vec![0; if part.form == Form::Tree { 2 } else { 0 }]; count],
            old => part.select(&Vec::from_iter((0..count).map(|place| place % old))),
        }
        for row in &mut part.rows {
            width.inspect(|&width| cycle(row, width));
        }
    }

    /// Gives each argument of a method as many items as it has calls.
    fn fit_calls(&mut self) -> Option<()> {
        let Some(order) = self.parts.iter().position(|part| part.root.is_none()) else { return Some(()) };
        let last = self.free.len() as i64 - 2;
        self.parts[order].rows[0].iter_mut().for_each(|method| *method = (*method).min(last).max(0));
        for method in 0..self.free.len() - 1 {
            let Some(mut bounds) = self.free[method + 1].clone() else { continue };
            for part in self.parts[..order].iter() {
                match part.form {
                    Form::Number => _ = bounds.settle_number(part.root?, part.rows[0][0]),
                    _ => _ = bounds.settle_length(part.root?, 0, part.count()),
                }
            }
            self.bounds[method + 1] = Some(bounds);
            let calls = self.parts[order].rows[0].iter().filter(|&&called| called == method as i64).count();
            for at in order + 1..self.parts.len() {
                if self.parts[at].method == Some(method) {
                    self.set_lengths(at, calls, None);
                }
            }
        }
        Some(())
    }

    fn fit_items(&mut self, at: usize) -> Option<()> {
        let (Some(root), method) = (self.parts[at].root, self.parts[at].method) else { return Some(()) };
        let (bounds, part) = (self.bounds[slot(method)].clone()?, &mut self.parts[at]);
        let (rules, width) = (bounds.row_rules(root), part.width());
        let columns = match part.form {
            Form::Number => return Some(()),
            Form::Line => return bounds.conform(root, None, false, &mut part.rows[0]),
            Form::Tree => {
                let mut values = part.items(Some(0));
                bounds.conform(root, None, false, &mut values)?;
                part.set_items(Some(0), values);
                return Some(());
            }
            Form::Records => Vec::from_iter((0..width).map(Some)),
            Form::Grid | Form::Ragged => {
                let lengths = bounds.lengths(root, usize::from(method.is_none()));
                (part.rows.is_empty() || lengths.count > 0).then_some(())?;
                for row in &mut part.rows {
                    cycle(row, lengths.nearest(row.len() as i128) as usize);
                    bounds.conform(root, None, false, row)?;
                }
                vec![None]
            }
        };
        for column in columns {
            let mut items = part.items(column);
            bounds.conform(root, column, true, &mut items)?;
            part.set_items(column, items);
        }
        if part.form == Form::Records {
            self.relate_columns(at, root);
        }
        let rows = &mut self.parts[at].rows;
        if let Some(fields) = rules.distinct.filter(|_| method.is_none()) {
            let mut seen = HashSet::new();
            rows.retain(|row| seen.insert(row[..fields.min(row.len())].to_vec()));
        }
        if let Some((order, column)) = rules.sorted.filter(|_| method.is_none()) {
            rows.sort_by(|left, right| {
                column.map_or_else(|| left.cmp(right), |column| left.get(column).cmp(&right.get(column)))
            });
            if order.descending {
                rows.reverse();
            }
        }
        Some(())
    }

    /// Keeps such rules as `start < end` and `u != v`.
    fn relate_columns(&mut self, at: usize, root: usize) {
        let column = |expr: &Expr| match expr {
            Expr::At(path) if path.root == root => match path.steps[..] {
                [Index::Each { offset: 0, .. }, Index::Fixed(column)] => Some(column),
                _ => None,
            },
            _ => None,
        };
        for condition in self.domain.constraints().rules(None).filter_map(|rule| rule.form.condition()) {
            let Condition::Compare(left, relation, right) = condition else { continue };
            let Some((left, right)) = column(left).zip(column(right)) else { continue };
            let high = self.values(at, Some(right)).map_or(0, |values| values.high());
            for row in self.parts[at].rows.iter_mut().filter(|row| left.max(right) < row.len()) {
                if matches!(relation, Relation::Less | Relation::AtMost) && row[left] > row[right] {
                    row.swap(left, right);
                }
                match relation {
                    Relation::Less | Relation::Unequal if row[left] != row[right] => {}
                    Relation::Less | Relation::Unequal if row[right] < high => row[right] += 1,
                    Relation::Less | Relation::Unequal => row[left] = row[left].saturating_sub(1),
                    _ => {}
                }
            }
        }
    }
}

/// Cuts `items`, or repeats them, to `length`.
fn cycle(items: &mut Vec<i64>, length: usize) {
    let old = items.len();
    items.truncate(length);
    (old..length).for_each(|at| items.push(if old == 0 { 0 } else { items[at - old] }));
}
