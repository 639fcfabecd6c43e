//! One value of an input, with what its name and the constraints say of it.

use crate::inputs::Constraints;
use crate::inputs::constraint::rule::{Condition, Expr, Form, Graph, Index, Relation};
use crate::inputs::constraint::{Frame, Val};
use crate::model::{Type, Value};

#[derive(Clone, Copy)]
pub struct Argument<'a> {
    pub root: usize,
    pub name: &'a str,
    pub ty: &'a Type,
    pub value: &'a Value,
    pub constraints: &'a Constraints,
    input: &'a [Value],
}

impl<'a> Argument<'a> {
    pub fn all(constraints: &'a Constraints, input: &'a [Value]) -> impl Iterator<Item = Self> {
        let pairs = constraints.parameters().iter().zip(input).enumerate();
        pairs.map(move |(root, (it, value))| Self {
            root,
            name: &it.name,
            ty: &it.ty,
            value,
            constraints,
            input,
        })
    }

    /// The values of the same input, itself among them.
    pub fn siblings(self) -> impl Iterator<Item = Self> {
        Self::all(self.constraints, self.input)
    }

    pub fn items(self) -> &'a [Value] {
        self.value.as_list().unwrap_or_default()
    }

    /// Whether it holds integers in this many levels of arrays.
    pub fn is_integers(self, depth: usize) -> bool {
        self.ty.depth() == depth && matches!(self.ty.innermost(), Type::Int | Type::Long)
    }

    pub fn is_named(self, nouns: &[&str]) -> bool {
        is_one_of(self.name, nouns)
    }

    pub fn forms(self) -> impl Iterator<Item = &'a Form> {
        self.constraints.rules(None).map(|rule| &rule.form)
    }

    /// The graph that the constraints say it is.
    pub fn graph(self) -> Option<&'a Graph> {
        self.forms().find_map(|form| match form {
            Form::Graph(graph) if graph.root == self.root => Some(graph),
            _ => None,
        })
    }

    /// The `u`, `v` and `w` of a line such as `edges[i] == [u, v, w]`. The rules no longer have these names.
    pub fn fields(self) -> Vec<&'a str> {
        let of_line = |line: &'a String| {
            let (row, rest) = line.split_once('=')?;
            let index = row.trim().strip_prefix(self.name)?.strip_prefix('[')?.strip_suffix(']')?;
            let (fields, _) =
                rest.trim_start_matches(['=', ' ']).strip_prefix(['[', '('])?.split_once([']', ')'])?;
            index.chars().all(char::is_alphabetic).then(|| fields.split(',').map(str::trim).collect())
        };
        self.constraints.lines().iter().find_map(of_line).unwrap_or_default()
    }

    /// Whether the first two fields are named as one of these pairs.
    pub fn has_fields(self, pairs: &[[&str; 2]]) -> bool {
        let fields = self.fields();
        fields.len() >= 2 && pairs.iter().any(|pair| (0..2).all(|at| is_one_of(fields[at], &[pair[at]])))
    }

    /// Whether the constraints keep the first item of each row at or below the second.
    pub fn has_ordered_rows(self) -> bool {
        self.orderings()
            .any(|(low, high, _)| self.is_column(low, 0) && self.is_column(high, 1) && low != high)
    }

    /// The least value that the constraints allow: in this column, if it has rows.
    pub fn least(self, column: usize) -> Option<i64> {
        let bounds = self.orderings().filter(|(_, high, _)| self.is_column(high, column));
        bounds.filter_map(|(low, _, gap)| self.number(low)?.checked_add(gap)).max()
    }

    /// The largest that a count such as `n` allows. Constant bounds are passed over, as they count nothing.
    pub fn last(self, column: usize) -> Option<i64> {
        let bounds = self
            .orderings()
            .filter(|(low, high, _)| self.is_column(low, column) && !matches!(high, Expr::Int(_)));
        bounds.filter_map(|(_, high, gap)| self.number(high)?.checked_sub(gap)).min()
    }

    /// The value of an expression that speaks of no position.
    pub fn number(self, expr: &Expr) -> Option<i64> {
        match (expr.free_names() == 0).then(|| Frame::of(self.input).value(expr, &Default::default()))? {
            Val::Int(number) => number.try_into().ok(),
            _ => None,
        }
    }

    /// Each `low <= high` and `low < high`, with the least gap between the two.
    fn orderings(self) -> impl Iterator<Item = (&'a Expr, &'a Expr, i64)> {
        self.forms().filter_map(|form| match form.condition()? {
            Condition::Compare(low, Relation::AtMost, high) => Some((low, high, 0)),
            Condition::Compare(low, Relation::Less, high) => Some((low, high, 1)),
            _ => None,
        })
    }

    fn is_column(self, expr: &Expr, column: usize) -> bool {
        let Expr::At(path) = expr else { return false };
        path.root == self.root
            && match path.steps[..] {
                [] | [Index::Each { .. }, Index::Each { .. }] => true,
                [Index::Each { offset: 0, .. }, Index::Fixed(own)] => own == column,
                _ => false,
            }
    }
}

/// Whether a name ends with one of these nouns, or its plural. `redEdges`, `red_edges` and `edges2` are all edges.
fn is_one_of(name: &str, nouns: &[&str]) -> bool {
    let name = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_');
    let name = name.strip_suffix("_i").or(name.strip_suffix("List")).unwrap_or(name);
    let last = &name[name.rfind(|c: char| c.is_ascii_uppercase() || c == '_').unwrap_or(0)..];
    let word = last.trim_start_matches('_').to_lowercase();
    nouns.iter().any(|noun| word.strip_prefix(noun).is_some_and(|rest| matches!(rest, "" | "s" | "es")))
}
