//! Finds where an input breaks a rule.

use std::ops::ControlFlow;

use super::eval::{Frame, Val, order};
use super::rule::{Condition, Expr, Form, Path, Positions, Rule, Series, item_type};
use super::shape::{codes, is_prime};
use super::structure::{Tree, graph_flaw, intervals_flaw, parents_flaw};
use crate::model::{Type, Value};

/// Where a rule fails, kept cheap because generation throws most of these away.
pub struct Failure<'r> {
    pub rule: &'r Rule,
    pub at: Positions,
    /// For a named form, what is wrong, to follow the name of its subject.
    pub flaw: Option<String>,
}

const START: Positions = [0; super::rule::NAME_COUNT];

impl Frame<'_> {
    pub fn first_failure<'r>(&self, rules: impl IntoIterator<Item = &'r Rule>) -> Option<Failure<'r>> {
        rules.into_iter().find_map(|rule| match &rule.form {
            Form::Holds { condition, over: None } => (self.holds(condition, &START) == Some(false))
                .then_some(Failure { rule, at: START, flaw: None }),
            _ => self.failure(rule),
        })
    }

    /// Calls `visit` wherever the condition fails, until it breaks.
    pub fn failures<B>(
        &self,
        condition: &Condition,
        over: Option<&Path>,
        mut visit: impl FnMut(&Positions) -> ControlFlow<B>,
    ) -> Option<B> {
        let evaluated = over.and_then(|_| self.evaluated(condition));
        let condition = evaluated.as_ref().unwrap_or(condition);
        let mut test = |at: &Positions| match self.holds(condition, at) {
            Some(false) => visit(at),
            _ => ControlFlow::Continue(()),
        };
        match over {
            Some(path) => self.each(path, path.names(), &START, &mut test),
            None => test(&START).break_value(),
        }
    }

    fn failure<'r>(&self, rule: &'r Rule) -> Option<Failure<'r>> {
        let list = |root| match self.root(root) {
            Val::List(items) => items,
            _ => &[],
        };
        let (at, flaw) = match &rule.form {
            Form::Holds { condition, over } => {
                let at = self.failures(condition, over.as_ref(), |at| ControlFlow::Break(*at))?;
                return Some(Failure { rule, at, flaw: None });
            }
            Form::Distinct(series) => self.series_flaw(series, |mut items| {
                items.sort_unstable_by(|left, right| left.order(*right));
                let pair = items.windows(2).find(|pair| pair[0].order(pair[1]).is_eq())?;
                Some(format!("has {} twice", shown(pair[0], &series.item.ty)))
            })?,
            Form::Sorted(series, wanted) => self.series_flaw(series, |items| {
                let pair = items.windows(2).find(|pair| {
                    let found = pair[0].order(pair[1]);
                    if found.is_eq() { wanted.strict } else { found.is_gt() != wanted.descending }
                })?;
                let [first, second] = [pair[0], pair[1]].map(|item| shown(item, &series.item.ty));
                Some(format!("has {first} before {second}"))
            })?,
            Form::Tree(path, shape) => self.flaw_along(path, |at| match self.at(path, at) {
                Val::List(slots) => Tree::read(&Type::TreeNode, slots).flaw(*shape),
                _ => None,
            })?,
            Form::Shape { path, shape, other } => {
                let ty = item_type(&path.ty)?;
                let read = |path, at: &Positions| {
                    Some(self.at(path, at).to_value())
                        .filter(|value| *value != Value::Null)
                        .map(|value| codes(&value))
                };
                self.flaw_along(path, |at| {
                    let other = other.as_ref().map_or(Some(Vec::new()), |other| read(other, at))?;
                    shape.flaw(&read(path, at)?, &other, &|code| shown(Val::Int(code.into()), ty))
                })?
            }
            Form::Prime(path) => self.flaw_along(path, |at| match self.at(path, at) {
                Val::Int(number) if !is_prime(number) => Some(format!("is {number}")),
                _ => None,
            })?,
            Form::Intervals { root, may_touch } => (START, intervals_flaw(list(*root), *may_touch)?),
            Form::Parents { root, base } => (START, parents_flaw(list(*root), *base)?),
            Form::Graph(graph) => {
                let Val::Int(nodes) = self.value(&graph.nodes, &START) else { return None };
                (START, graph_flaw(list(graph.root), nodes, graph.base, graph.options)?)
            }
        };
        Some(Failure { rule, at, flaw: Some(flaw) })
    }

    fn flaw_along(
        &self,
        path: &Path,
        flaw: impl Fn(&Positions) -> Option<String>,
    ) -> Option<(Positions, String)> {
        self.each(path, path.names(), &START, &mut |at| {
            flaw(at).map_or(ControlFlow::Continue(()), |flaw| ControlFlow::Break((*at, flaw)))
        })
    }

    fn series_flaw(
        &self,
        series: &Series,
        flaw: impl Fn(Vec<Val>) -> Option<String>,
    ) -> Option<(Positions, String)> {
        self.each(&series.item, series.item.names() & !series.own, &START, &mut |at| {
            flaw(self.series(series, at))
                .map_or(ControlFlow::Continue(()), |flaw| ControlFlow::Break((*at, flaw)))
        })
    }

    /// The condition with whatever takes a pass over an array worked out once, if it has any such part.
    fn evaluated(&self, condition: &Condition) -> Option<Condition> {
        let evaluate_all = |parts: &[Condition]| {
            let evaluated: Vec<_> = parts.iter().map(|part| self.evaluated(part)).collect();
            let merged = evaluated.iter().zip(parts).map(|(new, old)| new.as_ref().unwrap_or(old).clone());
            evaluated.iter().any(Option::is_some).then(|| merged.collect())
        };
        match condition {
            Condition::Compare(left, relation, right) => {
                let (left, right) = self.evaluated_pair(left, right)?;
                Some(Condition::Compare(left, *relation, right))
            }
            Condition::Among(subject, series) => {
                let mut values: Vec<_> = self.series(series, &START).into_iter().map(Val::to_value).collect();
                values.sort_by(order);
                Some(Condition::OneOf(subject.clone(), values))
            }
            Condition::All(parts) => evaluate_all(parts).map(Condition::All),
            Condition::Any(parts) => evaluate_all(parts).map(Condition::Any),
            Condition::Not(inner) => self.evaluated(inner).map(|inner| Condition::Not(inner.into())),
            Condition::OneOf(..) | Condition::Seen(..) => None,
        }
    }

    fn evaluated_pair(&self, left: &Expr, right: &Expr) -> Option<(Expr, Expr)> {
        match (self.evaluated_expr(left), self.evaluated_expr(right)) {
            (None, None) => None,
            (first, second) => {
                Some((first.unwrap_or_else(|| left.clone()), second.unwrap_or_else(|| right.clone())))
            }
        }
    }

    fn evaluated_expr(&self, expr: &Expr) -> Option<Expr> {
        match expr {
            Expr::Abs(inner) => self.evaluated_expr(inner).map(|inner| Expr::Abs(inner.into())),
            Expr::Binary(operator, left, right) => {
                self.evaluated_pair(left, right).map(|(left, right)| Expr::binary(*operator, left, right))
            }
            Expr::Fold(_)
            | Expr::Height(_)
            | Expr::Variety(_)
            | Expr::Length(Path { ty: Type::TreeNode | Type::NaryNode, .. })
                if expr.free_names() == 0 =>
            {
                match self.value(expr, &START) {
                    Val::Int(number) => Some(Expr::Int(number)),
                    Val::Real(number) => Some(Expr::Real(number)),
                    _ => None,
                }
            }
            _ => None,
        }
    }
}

/// A value of type `ty` for a message, cut short if it is long.
pub fn shown(value: Val, ty: &Type) -> String {
    const LONGEST: usize = 40;
    let character = |code: i128| u32::try_from(code).ok().and_then(char::from_u32).unwrap_or_default();
    let text = match (value, ty) {
        (Val::Int(code), Type::Char) => format!("{:?}", character(code)),
        (Val::Int(flag), Type::Bool) => (flag != 0).to_string(),
        (Val::Int(number), _) => number.to_string(),
        (Val::List(codes), Type::String) => {
            Value::Str(codes.iter().filter_map(Value::as_int).map(|code| character(code.into())).collect())
                .to_string()
        }
        _ => value.to_value().to_string(),
    };
    match text.char_indices().nth(LONGEST) {
        Some((cut, _)) => format!("{}...", &text[..cut]),
        None => text,
    }
}
