//! Brings an edited input back inside the constraints, by moving the values that depend on the edit.

use std::ops::ControlFlow;

use super::eval::{Frame, Val};
use super::rule::{Condition, Expr, Form, Path, Positions, Relation};
use super::shape::{Shape, codes};
use super::{Constraints, History};
use crate::model::{Type, Value};

const ROUNDS: usize = 3;

impl Constraints {
    /// Tries to make `input` valid without touching parameter `keep`: it moves numbers to their bounds, cuts
    /// what is too long, restores shapes and drops calls that are no longer allowed. It may still be invalid.
    pub fn repair(&self, input: &mut [Value], keep: Option<usize>) {
        if self.is_class() {
            return self.drop_forbidden_calls(input);
        }
        for _ in 0..ROUNDS {
            let mut changed = false;
            for rule in &self.rules {
                changed |= match &rule.form {
                    Form::Holds { condition, over } => {
                        repair_comparison(input, condition, over.as_ref(), keep)
                    }
                    Form::Shape { path, shape, other } if Some(path.root) != keep => {
                        repair_shape(input, path, shape, other.as_ref())
                    }
                    _ => false,
                };
            }
            if !changed {
                break;
            }
        }
    }

    fn drop_forbidden_calls(&self, input: &mut [Value]) {
        let (constructor, calls) = self.calls(input);
        let mut history = History::new(self, constructor);
        let mut allowed = vec![true];
        for (method, arguments) in calls {
            allowed.push(history.admits(method, arguments));
            if allowed.last() == Some(&true) {
                history.record(method, arguments);
            }
        }
        drop(history);
        for column in input {
            if let Value::List(items) = column {
                let mut allowed = allowed.iter();
                items.retain(|_| allowed.next() == Some(&true));
            }
        }
    }
}

fn repair_shape(input: &mut [Value], path: &Path, shape: &Shape, other: Option<&Path>) -> bool {
    let (frame, mut edits) = (Frame::of(input), Vec::new());
    frame.each::<()>(path, path.names(), &Default::default(), &mut |at| {
        let read = |path| codes(&frame.at(path, at).to_value());
        let items = read(path);
        let repaired =
            Some(shape.repaired(&items, &other.map(read).unwrap_or_default())).filter(|new| *new != items);
        let steps: Option<Vec<_>> = path.steps.iter().map(|step| frame.position(step, at)).collect();
        edits.extend(steps.zip(repaired));
        ControlFlow::Continue(())
    });
    for (steps, items) in &edits {
        let chars = items.iter().filter_map(|&code| char::from_u32(code as u32));
        if let Some(place) = value_at(input, path.root, steps) {
            *place = match (&path.ty, path.ty.item()) {
                (Type::String, _) => Value::Str(chars.collect()),
                (_, Some(Type::Char)) => Value::List(chars.map(|c| Value::Str(c.into())).collect()),
                _ => Value::List(items.iter().copied().map(Value::Int).collect()),
            };
        }
    }
    !edits.is_empty()
}

fn repair_comparison(
    input: &mut [Value],
    condition: &Condition,
    over: Option<&Path>,
    keep: Option<usize>,
) -> bool {
    let Condition::Compare(left, relation, right) = condition else { return false };
    let mut failures = Vec::new();
    Frame::of(input).failures::<()>(condition, over, |at| {
        failures.push(*at);
        ControlFlow::Continue(())
    });
    if failures.is_empty() || *relation == Relation::Unequal {
        return false;
    }
    let mut movable = condition.quantities();
    // Working a fold out again for each failing item would take quadratic time.
    if over.is_some() && movable.iter().any(|quantity| !matches!(quantity, Expr::At(_) | Expr::Length(_))) {
        return false;
    }
    movable.retain(|quantity| quantity.path().is_some_and(|path| Some(path.root) != keep));
    movable.sort_by_key(|quantity| (matches!(quantity, Expr::Length(_)), quantity.free_names() == 0));
    failures.iter().all(|at| {
        let frame = Frame::of(input);
        let (Val::Int(left), Val::Int(right)) = (frame.value(left, at), frame.value(right, at)) else {
            return false;
        };
        let gap = left.saturating_sub(right).saturating_add((*relation == Relation::Less).into());
        let Ok(gap) = i64::try_from(gap) else { return false };
        relation.accepts(left.cmp(&right))
            || movable.iter().any(|quantity| {
                [gap.saturating_neg(), gap].into_iter().any(|by| try_move(input, condition, quantity, at, by))
            })
    })
}

/// Adds `by` to a number or a length, and keeps the change if the condition then holds.
fn try_move(input: &mut [Value], condition: &Condition, quantity: &Expr, at: &Positions, by: i64) -> bool {
    let Some(path) = quantity.path() else { return false };
    let frame = Frame::of(input);
    let steps: Option<Vec<_>> = path.steps.iter().map(|step| frame.position(step, at)).collect();
    let Some(steps) = steps else { return false };
    let Some(place) = value_at(input, path.root, &steps) else { return false };
    let shorter = |length: usize| length.checked_add_signed(by as isize).filter(|_| by < 0);
    let moved = match (quantity, &*place) {
        (Expr::At(_), Value::Int(number)) => number
            .checked_add(by)
            .filter(|&sum| path.ty == Type::Long || i32::try_from(sum).is_ok())
            .map(Value::Int),
        (Expr::Length(_), Value::List(items)) if !path.ty.is_tree() => {
            shorter(items.len()).map(|length| Value::List(items[..length].to_vec()))
        }
        (Expr::Length(_), Value::Str(text)) => {
            shorter(text.len()).and_then(|length| text.get(..length)).map(|text| Value::Str(text.to_owned()))
        }
        _ => None,
    };
    let Some(moved) = moved else { return false };
    let old = std::mem::replace(place, moved);
    let holds = Frame::of(input).holds(condition, at) != Some(false);
    if let Some(place) = value_at(input, path.root, &steps).filter(|_| !holds) {
        *place = old;
    }
    holds
}

/// The value that `steps` lead to inside parameter `root`.
pub fn value_at<'a>(input: &'a mut [Value], root: usize, steps: &[usize]) -> Option<&'a mut Value> {
    steps.iter().try_fold(input.get_mut(root)?, |value, &step| match value {
        Value::List(items) => items.get_mut(step),
        _ => None,
    })
}
