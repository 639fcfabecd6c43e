//! Evaluates expressions and conditions on an input.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::rule::{Condition, Expr, Fold, Index, Names, Operator, Path, Positions, Series};
use super::structure::Tree;
use crate::model::{Type, Value};

#[derive(Debug, Clone, Copy)]
pub enum Val<'a> {
    Int(i128),
    Real(f64),
    Text(&'a str),
    List(&'a [Value]),
    /// A position outside its array: what is said of it is skipped.
    Missing,
    /// A division by zero or an overflow: no comparison with it holds.
    Undefined,
}

/// A value that sets can hold.
#[derive(Debug, Clone)]
pub struct Ordered(pub Value);

/// The values of the roots. Strings that are indexed must have been through [`indexable`].
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub shared: &'a [Value],
    pub own: &'a [Value],
    pub first_tally: usize,
    pub tallies: &'a [Value],
    pub seen: &'a [BTreeSet<Ordered>],
}

/// A total order on the values of one type.
pub fn order(left: &Value, right: &Value) -> Ordering {
    Val::of(left).order(Val::of(right))
}

/// `values` with each string that is not ASCII as a list of codes, so that any character is one step away.
pub fn indexable(values: &[Value]) -> Cow<'_, [Value]> {
    fn is_plain(value: &Value) -> bool {
        match value {
            Value::Str(text) => text.is_ascii(),
            Value::List(items) => matches!(items.first(), Some(Value::Int(_))) || items.iter().all(is_plain),
            _ => true,
        }
    }
    let widen = |value: &Value| match value {
        Value::Str(text) if !text.is_ascii() => {
            Value::List(text.chars().map(|c| Value::Int(c as i64)).collect())
        }
        Value::List(items) => Value::List(indexable(items).into_owned()),
        other => other.clone(),
    };
    if values.iter().all(is_plain) { Cow::Borrowed(values) } else { values.iter().map(widen).collect() }
}

impl<'a> Val<'a> {
    #[inline]
    pub fn of(value: &'a Value) -> Self {
        match value {
            Value::Int(number) => Self::Int((*number).into()),
            Value::Bool(flag) => Self::Int((*flag).into()),
            Value::Double(number) => Self::Real(*number),
            Value::Str(text) => Self::Text(text),
            Value::List(items) => Self::List(items),
            _ => Self::Missing,
        }
    }

    pub fn to_value(self) -> Value {
        match self {
            Self::Int(number) => i64::try_from(number).map_or(Value::Double(number as f64), Value::Int),
            Self::Real(number) => Value::Double(number),
            Self::Text(text) => Value::Str(text.to_owned()),
            Self::List(items) => Value::List(items.to_vec()),
            Self::Missing | Self::Undefined => Value::Null,
        }
    }

    fn len(self) -> usize {
        match self {
            Self::Text(text) => text.len(),
            Self::List(items) => items.len(),
            _ => 0,
        }
    }

    fn item(self, at: usize) -> Self {
        match self {
            Self::Text(text) => text.as_bytes().get(at).map_or(Self::Missing, |&code| Self::Int(code.into())),
            Self::List(items) => items.get(at).map_or(Self::Missing, Self::of),
            _ => Self::Missing,
        }
    }

    /// The value as rules see one of type `ty`.
    #[inline]
    pub fn typed(self, ty: &Type) -> Self {
        if matches!(ty, Type::Char) && self.len() > 0 { self.item(0) } else { self }
    }

    fn real(self) -> Option<f64> {
        match self {
            Self::Int(number) => Some(number as f64),
            Self::Real(number) => Some(number),
            _ => None,
        }
    }

    pub fn order(self, other: Self) -> Ordering {
        match (self, other) {
            (Self::Int(left), Self::Int(right)) => left.cmp(&right),
            (Self::Text(left), Self::Text(right)) => left.cmp(right),
            (Self::List(left), Self::List(right)) => {
                let differing =
                    left.iter().zip(right).map(|(left, right)| order(left, right)).find(|o| o.is_ne());
                differing.unwrap_or(left.len().cmp(&right.len()))
            }
            (Self::Text(text), Self::List(codes)) => {
                text.chars().map(|c| Some(c as i64)).cmp(codes.iter().map(Value::as_int))
            }
            (Self::List(_), Self::Text(_)) => other.order(self).reverse(),
            _ => match (self.real(), other.real()) {
                // Adding zero makes -0.0 equal to 0.0.
                (Some(left), Some(right)) => (left + 0.0).total_cmp(&(right + 0.0)),
                (left, right) => left.is_some().cmp(&right.is_some()),
            },
        }
    }

    fn apply(self, operator: Operator, other: Self) -> Self {
        let (left, right) = match (self, other) {
            (Self::Missing, _) | (_, Self::Missing) => return Self::Missing,
            (Self::Int(left), Self::Int(right)) if operator != Operator::Power || right >= 0 => {
                return integer(operator, left, right).map_or(Self::Undefined, Self::Int);
            }
            _ => (self.real(), other.real()),
        };
        let (Some(left), Some(right)) = (left, right) else { return Self::Undefined };
        let result = match operator {
            Operator::Add => left + right,
            Operator::Subtract => left - right,
            Operator::Multiply => left * right,
            Operator::Divide => left / right,
            Operator::Remainder => left.rem_euclid(right),
            // Dividing gives the double nearest to 10^-5, which is what a case file's 0.00001 is.
            Operator::Power if right < 0.0 => 1.0 / left.powf(-right),
            Operator::Power => left.powf(right),
            Operator::Min => left.min(right),
            Operator::Max => left.max(right),
        };
        if result.is_finite() { Self::Real(result) } else { Self::Undefined }
    }
}

/// An operation on integers. Division by a positive number rounds down, and no remainder is negative.
pub fn integer(operator: Operator, left: i128, right: i128) -> Option<i128> {
    match operator {
        Operator::Add => left.checked_add(right),
        Operator::Subtract => left.checked_sub(right),
        Operator::Multiply => left.checked_mul(right),
        Operator::Divide => left.checked_div_euclid(right),
        Operator::Remainder => left.checked_rem_euclid(right),
        Operator::Power => left.checked_pow(right.try_into().ok()?),
        Operator::Min => Some(left.min(right)),
        Operator::Max => Some(left.max(right)),
    }
}

impl Ord for Ordered {
    fn cmp(&self, other: &Self) -> Ordering {
        order(&self.0, &other.0)
    }
}

impl PartialOrd for Ordered {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Ordered {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Ordered {}

type Visit<'v, B> = &'v mut dyn FnMut(&Positions) -> ControlFlow<B>;

impl<'a> Frame<'a> {
    pub fn of(shared: &'a [Value]) -> Self {
        Self { shared, own: &[], first_tally: shared.len(), tallies: &[], seen: &[] }
    }

    #[inline]
    pub fn root(&self, root: usize) -> Val<'a> {
        let value = self.shared.get(root).or_else(|| match root.checked_sub(self.first_tally) {
            Some(tally) => self.tallies.get(tally),
            None => self.own.get(root - self.shared.len()),
        });
        value.map_or(Val::Missing, Val::of)
    }

    pub fn position(&self, index: &Index, at: &Positions) -> Option<usize> {
        match index {
            Index::Each { name, offset } => at[*name].checked_add_signed(*offset as isize),
            Index::Fixed(position) => Some(*position),
            Index::Computed(expr) => match self.value(expr, at) {
                Val::Int(position) => position.try_into().ok(),
                _ => None,
            },
        }
    }

    #[inline]
    pub fn at(&self, path: &Path, at: &Positions) -> Val<'a> {
        let step = |value: Val<'a>, index| self.position(index, at).map_or(Val::Missing, |at| value.item(at));
        path.steps.iter().fold(self.root(path.root), step).typed(&path.ty)
    }

    pub fn value<'e>(&self, expr: &'e Expr, at: &Positions) -> Val<'e>
    where
        'a: 'e,
    {
        match expr {
            Expr::Int(number) => Val::Int(*number),
            Expr::Real(number) => Val::Real(*number),
            Expr::Text(text) => Val::Text(text),
            Expr::At(path) => self.at(path, at),
            Expr::Length(path) => match self.at(path, at) {
                Val::Missing if !path.is_first_row() => Val::Missing,
                Val::List(slots) if path.ty.is_tree() => {
                    Val::Int(slots.iter().filter_map(Value::as_int).count() as i128)
                }
                sequence => Val::Int(sequence.len() as i128),
            },
            Expr::Height(path) => match self.at(path, at) {
                Val::List(slots) => Val::Int(Tree::read(&path.ty, slots).height() as i128),
                _ => Val::Missing,
            },
            Expr::Variety(path) => match self.at(path, at) {
                Val::List(items) => {
                    Val::Int(items.iter().cloned().map(Ordered).collect::<BTreeSet<_>>().len() as i128)
                }
                Val::Text(text) => Val::Int(text.chars().collect::<BTreeSet<_>>().len() as i128),
                _ => Val::Missing,
            },
            Expr::Position(name) => Val::Int(at[*name] as i128),
            Expr::Abs(inner) => {
                let value = self.value(inner, at);
                value.apply(Operator::Max, Val::Int(0).apply(Operator::Subtract, value))
            }
            Expr::Binary(operator, left, right) => {
                self.value(left, at).apply(*operator, self.value(right, at))
            }
            Expr::Fold(fold) => self.fold(fold, at),
            Expr::Truth(condition) => {
                self.holds(condition, at).map_or(Val::Missing, |holds| Val::Int(holds.into()))
            }
        }
    }

    fn fold<'e>(&self, fold: &'e Fold, at: &Positions) -> Val<'e>
    where
        'a: 'e,
    {
        let mut total = if fold.operator == Operator::Add { Val::Int(0) } else { Val::Missing };
        self.each::<()>(&fold.over, fold.own, at, &mut |at| {
            total = match (total, self.value(&fold.body, at)) {
                (Val::Missing, only) | (only, Val::Missing) => only,
                (total, next) => total.apply(fold.operator, next),
            };
            ControlFlow::Continue(())
        });
        total
    }

    /// Whether the condition holds, or none if it speaks of a missing position.
    pub fn holds(&self, condition: &Condition, at: &Positions) -> Option<bool> {
        let present = |subject| Some(self.value(subject, at)).filter(|value| !matches!(value, Val::Missing));
        match condition {
            Condition::Compare(left, relation, right) => {
                match (self.operand(left, at), self.operand(right, at)) {
                    (Val::Int(left), Val::Int(right)) => Some(relation.accepts(left.cmp(&right))),
                    (Val::Missing, _) | (_, Val::Missing) => None,
                    (Val::Undefined, _) | (_, Val::Undefined) => Some(false),
                    (left, right) => Some(relation.accepts(left.order(right))),
                }
            }
            Condition::OneOf(subject, values) => {
                let subject = present(subject)?;
                Some(values.binary_search_by(|value| Val::of(value).order(subject)).is_ok())
            }
            Condition::Among(subject, series) => {
                let subject = present(subject)?;
                Some(self.series(series, at).iter().any(|item| item.order(subject).is_eq()))
            }
            Condition::Seen(subject, root) => {
                let subject = Ordered(present(subject)?.to_value());
                Some(self.seen.get(root - self.first_tally)?.contains(&subject))
            }
            Condition::All(parts) => self.decide(parts, false, at),
            Condition::Any(parts) => self.decide(parts, true, at),
            Condition::Not(inner) => self.holds(inner, at).map(|holds| !holds),
        }
    }

    /// [`Self::value`], without a call for the sides that most comparisons have.
    #[inline(always)]
    fn operand<'e>(&self, expr: &'e Expr, at: &Positions) -> Val<'e>
    where
        'a: 'e,
    {
        match expr {
            Expr::Int(number) => Val::Int(*number),
            Expr::At(path) => match self.shared.get(path.root) {
                Some(Value::Int(number)) => Val::Int((*number).into()),
                _ => self.at(path, at),
            },
            _ => self.value(expr, at),
        }
    }

    /// `deciding` if any part is, as `true` decides an `or`.
    fn decide(&self, parts: &[Condition], deciding: bool, at: &Positions) -> Option<bool> {
        let mut result = Some(!deciding);
        for part in parts {
            match self.holds(part, at) {
                Some(holds) if holds == deciding => return Some(deciding),
                Some(_) => {}
                None => result = None,
            }
        }
        result
    }

    pub fn series(&self, series: &Series, at: &Positions) -> Vec<Val<'a>> {
        let mut items = Vec::new();
        self.each::<()>(&series.item, series.own, at, &mut |at| {
            match (self.at(&series.item, at), series.fields) {
                (Val::Missing, _) => {}
                (Val::List(row), Some(fields)) => items.push(Val::List(&row[..fields.min(row.len())])),
                (item, _) => items.push(item),
            }
            ControlFlow::Continue(())
        });
        items
    }

    /// Calls `visit` with the `names` at each of their positions along `path`, until it breaks.
    pub fn each<B>(&self, path: &Path, names: Names, at: &Positions, visit: Visit<B>) -> Option<B> {
        self.walk(self.root(path.root), &path.steps, names, &mut at.clone(), visit).break_value()
    }

    fn walk<B>(
        &self,
        value: Val,
        steps: &[Index],
        names: Names,
        at: &mut Positions,
        visit: Visit<B>,
    ) -> ControlFlow<B> {
        match steps.split_first().filter(|_| names != 0) {
            None => visit(at),
            Some((Index::Each { name, offset }, rest)) if names & 1 << name != 0 => {
                for position in usize::try_from(*offset).unwrap_or(0)..value.len() {
                    at[*name] = position.wrapping_add_signed(-*offset as isize);
                    self.walk(value.item(position), rest, names & !(1 << name), at, visit)?;
                }
                ControlFlow::Continue(())
            }
            Some((index, rest)) => match self.position(index, at) {
                Some(position) => self.walk(value.item(position), rest, names, at, visit),
                None => ControlFlow::Continue(()),
            },
        }
    }
}
