//! One parameter as rows of numbers, which every edit can work on whatever its type.

use crate::inputs::constraint::rule::item_type;
use crate::inputs::constraint::structure::Tree;
use crate::inputs::generate::Bounds;
use crate::model::{Type, Value};

pub type Rows = Vec<Vec<i64>>;

/// Rows of a fixed length up to this are records, whose columns have meanings of their own.
const WIDEST_RECORD: i128 = 6;

/// No edit makes a part larger. Where only their product is bounded, two lengths at their tops would fill the memory.
pub const MAX_ITEMS: usize = 4_000_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// One row of one number.
    Number,
    /// One row: an array, a string or a linked list.
    Line,
    Grid,
    /// Rows of a few fields, such as edges or intervals.
    Records,
    /// Rows of any lengths, such as words.
    Ragged,
    /// A row for each node from left to right: its value, and a level. The lowest level is the root, and so on down
    /// each side. Any levels make a tree, so edits of a column reshape it.
    Tree,
}

#[derive(Clone)]
pub struct Part {
    /// The method whose argument this is, with an item or a row for each call.
    pub method: Option<usize>,
    /// Its place among the roots of the constraints. None for the order of a class's calls.
    pub root: Option<usize>,
    pub form: Form,
    pub rows: Rows,
}

impl Part {
    /// None for a type that no edit knows.
    pub fn read(bounds: &Bounds, root: usize, ty: &Type, value: &Value) -> Option<Self> {
        let is_known = |ty: &Type| {
            use Type::*;
            matches!(ty, Int | Long | Double | Bool | Char | String | ListNode)
        };
        let (form, rows) = match bounds.depth(root) {
            1 if ty.is_tree() => (Form::Tree, nodes(&Tree::read(ty, value.as_list()?))),
            _ if !is_known(ty.innermost()) => return None,
            0 => (Form::Number, vec![vec![bounds.code(root, value)?]]),
            1 => (Form::Line, vec![codes(bounds, root, value)?]),
            2 => {
                let rows =
                    value.as_list()?.iter().map(|row| codes(bounds, root, row)).collect::<Option<_>>()?;
                let widths = bounds.lengths(root, 1);
                let is_record = widths.count == 1 && (2..=WIDEST_RECORD).contains(&widths.at(0));
                match bounds.is_rectangular(root) {
                    true if is_record && bounds.lengths(root, 0).count > 1 => (Form::Records, rows),
                    true => (Form::Grid, rows),
                    false => (Form::Ragged, rows),
                }
            }
            _ => return None,
        };
        Some(Self { method: None, root: Some(root), form, rows })
    }

    pub fn write(&self, bounds: &Bounds, root: usize, ty: &Type) -> Option<Value> {
        Some(match self.form {
            Form::Number => bounds.value(root, ty, self.rows[0][0]),
            Form::Line => line(bounds, root, ty, &self.rows[0])?,
            Form::Tree => tree(&self.rows, *ty == Type::NaryNode).write(),
            _ => Value::List(
                self.rows.iter().map(|row| line(bounds, root, ty.item()?, row)).collect::<Option<_>>()?,
            ),
        })
    }

    /// Its items if it is one row, and else its rows.
    pub fn count(&self) -> usize {
        if self.is_flat() { self.rows[0].len() } else { self.rows.len() }
    }

    pub fn is_flat(&self) -> bool {
        matches!(self.form, Form::Number | Form::Line)
    }

    pub fn has_columns(&self) -> bool {
        matches!(self.form, Form::Records | Form::Tree)
    }

    pub fn width(&self) -> usize {
        self.rows.first().map_or(0, Vec::len)
    }

    /// Keeps the items or rows at these places, in this order.
    pub fn select(&mut self, places: &[usize]) {
        let items = || places.iter().map(|&place| self.rows[place].len()).sum::<usize>();
        if matches!(self.form, Form::Grid | Form::Ragged) && items() > MAX_ITEMS {
            self.rows.iter_mut().for_each(|row| row.truncate(MAX_ITEMS.div_ceil(places.len())));
        }
        self.rows = match self.is_flat() {
            true => vec![picked(&self.rows[0], places)],
            false => places.iter().map(|&place| self.rows[place].clone()).collect(),
        };
    }

    /// One column, or else all its items.
    pub fn items(&self, column: Option<usize>) -> Vec<i64> {
        column.map_or_else(|| self.rows.concat(), |column| self.rows.iter().map(|row| row[column]).collect())
    }

    /// The reverse of [`Self::items`]. A line takes their number, and any other form repeats or cuts them.
    pub fn set_items(&mut self, column: Option<usize>, items: Vec<i64>) {
        match column {
            None if self.form == Form::Line => self.rows[0] = items,
            None => {
                self.rows.iter_mut().flatten().zip(items.iter().cycle()).for_each(|(old, new)| *old = *new)
            }
            Some(column) => {
                self.rows.iter_mut().zip(items.iter().cycle()).for_each(|(row, new)| row[column] = *new)
            }
        }
    }
}

pub fn picked(items: &[i64], places: &[usize]) -> Vec<i64> {
    places.iter().map(|&place| items[place]).collect()
}

pub fn codes(bounds: &Bounds, root: usize, value: &Value) -> Option<Vec<i64>> {
    match value {
        Value::Str(text) => Some(text.chars().map(|c| c as i64).collect()),
        _ => value.as_list()?.iter().map(|item| bounds.code(root, item)).collect(),
    }
}

/// The reverse of [`codes`].
pub fn line(bounds: &Bounds, root: usize, ty: &Type, codes: &[i64]) -> Option<Value> {
    if *ty == Type::String {
        return codes
            .iter()
            .map(|&code| char::from_u32(code.try_into().ok()?))
            .collect::<Option<_>>()
            .map(Value::Str);
    }
    let item = item_type(ty)?;
    Some(Value::List(codes.iter().map(|&code| bounds.value(root, item, code)).collect()))
}

fn nodes(tree: &Tree) -> Rows {
    let (mut rows, mut above, mut next) = (Vec::new(), Vec::new(), tree.root.map(|root| (root, 0)));
    loop {
        while let Some((node, level)) = next {
            above.push((node, level));
            next = tree.children[node][0].map(|left| (left, level + 1));
        }
        let Some((node, level)) = above.pop() else { return rows };
        rows.push(vec![tree.values[node], level]);
        next = tree.children[node][1].map(|right| (right, level + 1));
    }
}

/// The reverse of [`nodes`].
fn tree(rows: &Rows, is_nary: bool) -> Tree {
    // The root of an n-ary tree has no sibling, and so nothing on its right.
    let level = |node: usize| if is_nary && node + 1 == rows.len() { i64::MIN } else { rows[node][1] };
    let (mut children, mut right_side) = (vec![[None; 2]; rows.len()], Vec::<usize>::new());
    for node in 0..rows.len() {
        while let Some(lower) = right_side.pop_if(|last| level(*last) > level(node)) {
            children[node][0] = Some(lower);
        }
        if let Some(&parent) = right_side.last() {
            children[parent][1] = Some(node);
        }
        right_side.push(node);
    }
    Tree {
        is_nary,
        root: right_side.first().copied(),
        values: rows.iter().map(|row| row[0]).collect(),
        children,
    }
}
