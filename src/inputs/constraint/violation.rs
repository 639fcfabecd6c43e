//! Says in words how an input breaks a constraint.

use super::Constraints;
use super::check::{Failure, shown};
use super::eval::{Frame, Val};
use super::rule::{Expr, Form, Index, Names, Operator, Path, Positions, Root};
use crate::model::Type;

/// An input that a constraint forbids.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{message}")]
pub struct Violation {
    /// The value of the input that is most to blame.
    pub parameter: Option<usize>,
    message: String,
}

struct Describer<'a> {
    frame: &'a Frame<'a>,
    roots: Vec<Root>,
    at: &'a Positions,
}

impl Violation {
    pub(super) fn new(constraints: &Constraints, frame: &Frame, failure: &Failure) -> Self {
        let describer = Describer { frame, roots: constraints.roots(failure.rule.method), at: &failure.at };
        let line = constraints.all_lines()[failure.rule.line].trim();
        let subject = |path: &Path, running: Names| (path.root, describer.place(path, running));
        let (root, name) = match &failure.rule.form {
            Form::Holds { condition, .. } => return describer.comparison(condition.quantities(), line),
            Form::Distinct(series) | Form::Sorted(series, _) => subject(&series.item, series.own),
            Form::Tree(path, _) | Form::Shape { path, .. } | Form::Prime(path) => subject(path, 0),
            Form::Parents { root, .. }
            | Form::Intervals { root, .. }
            | Form::Graph(super::rule::Graph { root, .. }) => (*root, describer.roots[*root].name.clone()),
        };
        let flaw = failure.flaw.as_deref().unwrap_or_default();
        Self { parameter: Some(root), message: format!("{name} {flaw}, which breaks `{line}`") }
    }

    /// Places the violation in a class's input, whose values are the calls and their arguments.
    pub(super) fn in_calls(self, first_tally: usize, call: Option<(usize, &str)>) -> Self {
        let message = match call {
            Some((index, method)) => format!("at calls[{index}] ({method}): {}", self.message),
            None => self.message,
        };
        Self { parameter: self.parameter.map(|root| usize::from(root < first_tally)), message }
    }
}

impl Describer<'_> {
    fn comparison(&self, mut quantities: Vec<&Expr>, line: &str) -> Violation {
        quantities.sort_by_key(|quantity| quantity.free_names() == 0);
        let root = |quantity: &Expr| match quantity {
            Expr::Fold(fold) => Some(fold.over.root),
            _ => quantity.path().map(|path| path.root),
        };
        let facts: Vec<_> = quantities.iter().filter_map(|quantity| self.fact(quantity)).collect();
        let message = match &facts[..] {
            [] => format!("`{line}` does not hold"),
            [subject] => format!("{subject} breaks `{line}`"),
            [subject, others @ ..] => format!("{subject} breaks `{line}` ({})", others.join(", ")),
        };
        Violation { parameter: quantities.first().and_then(|quantity| root(quantity)), message }
    }

    /// "nums[2] = 7".
    fn fact(&self, quantity: &Expr) -> Option<String> {
        let value = self.frame.value(quantity, self.at);
        let (name, ty) = match quantity {
            _ if matches!(value, Val::Missing | Val::Undefined) => return None,
            Expr::At(path) => (self.place(path, 0), &path.ty),
            Expr::Length(path) if path.ty.is_node() => {
                (format!("nodes({})", self.place(path, 0)), &Type::Long)
            }
            Expr::Length(path) => (format!("{}.length", self.place(path, 0)), &Type::Long),
            Expr::Height(path) => (format!("height({})", self.place(path, 0)), &Type::Long),
            Expr::Variety(path) => (format!("variety({})", self.place(path, 0)), &Type::Long),
            Expr::Fold(fold) => {
                let function = match (fold.operator, &fold.body) {
                    (Operator::Min, _) => "least value",
                    (Operator::Max, _) => "greatest value",
                    (_, Expr::Truth(_)) => "count",
                    (_, Expr::Length(_)) => "total length",
                    _ => "sum",
                };
                (format!("the {function} in {}", self.place(&fold.over, fold.own)), &Type::Long)
            }
            _ => return None,
        };
        Some(format!("{name} = {}", shown(value, ty)))
    }

    /// The path with its positions filled in, up to the first step along which a name in `running` runs.
    fn place(&self, path: &Path, running: Names) -> String {
        let Root { name, ty } = &self.roots[path.root];
        let mut text = name.clone();
        for (depth, step) in path.steps.iter().enumerate() {
            if matches!(step, Index::Each { name, .. } if running & 1 << name != 0) {
                break;
            }
            if ty.innermost().is_tree() && depth == ty.depth() {
                return format!("a value in {text}");
            }
            text += &format!("[{}]", self.frame.position(step, self.at).unwrap_or_default());
        }
        text
    }
}
