//! Compares the answers of functions and classes.

use std::cmp::Ordering;

use super::{Mismatch, Place, Rules, Tolerance};
use crate::model::value::{Class, Type, Value};

/// Up to here a double holds every integer.
const EXACT_DOUBLES: f64 = (1_u64 << 53) as f64;

pub fn compare(rules: &Rules, ty: &Type, expected: &Value, actual: &Value) -> Result<(), Mismatch> {
    let comparer = Comparer { tolerance: rules.tolerance.unwrap_or(Tolerance::FOR_DOUBLES) };
    if rules.unordered.is_empty() {
        return comparer.compare(ty, expected, actual).map_err(Difference::into_mismatch);
    }
    if let Some(message) = misfit(ty, actual) {
        return Err(Mismatch { credit: 0.0, message, place: Place::Whole });
    }
    let [expected, actual] = [expected, actual].map(|value| sorted(value.clone(), &rules.unordered, 1));
    comparer.compare(ty, &expected, &actual).map_err(|difference| {
        let message = match (expected.as_list(), actual.as_list()) {
            (Some(expected), Some(actual)) if rules.unordered.contains(&1) => {
                let at = difference.path.last().copied().unwrap_or(0);
                match (expected.get(at), actual.get(at)) {
                    (Some(missing), other) if other.is_none_or(|other| order(missing, other).is_lt()) => {
                        format!("in any order, {} is missing", missing.brief())
                    }
                    (_, extra) => {
                        format!("in any order, {} is one too many", extra.unwrap_or(&Value::Null).brief())
                    }
                }
            }
            _ => format!("once sorted, {}", difference.into_mismatch().message),
        };
        Mismatch { credit: 0.0, message, place: Place::Whole }
    })
}

pub fn compare_calls(
    rules: &Rules,
    class: &Class,
    input: &[Value],
    expected: &Value,
    actual: &Value,
) -> Result<(), Mismatch> {
    let (wanted, given) = (expected.as_list().unwrap_or_default(), actual.as_list().unwrap_or_default());
    for (index, ((member, arguments), wanted)) in class.calls(input).zip(wanted).enumerate() {
        let fault = match given.get(index) {
            None => "there is no result".to_owned(),
            Some(given)
                if rules.random.contains(&member.name) && misfit(&member.returns, given).is_none() =>
            {
                continue;
            }
            Some(given) => match compare(rules, &member.returns, wanted, given) {
                Ok(()) => continue,
                Err(Mismatch { message, .. }) => {
                    let detail = if message.is_empty() { message } else { format!(" ({message})") };
                    format!("expected {}, got {}{detail}", wanted.brief(), given.brief())
                }
            },
        };
        let arguments: Vec<_> = arguments.iter().map(Value::brief).collect();
        let message =
            format!("first wrong call, at index {index}: {}({}): {fault}", member.name, arguments.join(", "));
        return Err(Mismatch { credit: 0.0, message, place: Place::Item(index) });
    }
    if given.len() > wanted.len() {
        return Err(Mismatch {
            credit: 0.0,
            message: "there are more results than calls".to_owned(),
            place: Place::Whole,
        });
    }
    Ok(())
}

/// Why an answer is not of the type at all, if it is not.
pub fn misfit(ty: &Type, actual: &Value) -> Option<String> {
    let all_fit = |item_type: &Type, items: &[Value]| {
        let mut faults =
            items.iter().enumerate().filter(|(_, item)| !(ty.is_node() && **item == Value::Null));
        faults.find_map(|(index, item)| Some(format!("at [{index}]: {}", misfit(item_type, item)?)))
    };
    match (ty, actual) {
        (Type::Array(item_type), Value::List(items)) => all_fit(item_type, items),
        (Type::RandomNode, Value::List(_)) => None,
        (_, Value::List(items)) if ty.is_node() => all_fit(&Type::Int, items),
        (Type::Char, Value::Str(text)) if text.chars().count() == 1 => None,
        (Type::Int, Value::Int(number)) if i32::try_from(*number).is_err() => {
            Some(format!("{number} does not fit in an int"))
        }
        (Type::Int | Type::Long, Value::Int(_))
        | (Type::Double, Value::Double(_))
        | (Type::Bool, Value::Bool(_))
        | (Type::String, Value::Str(_))
        | (Type::Void, Value::Null) => None,
        (_, Value::Null) => Some(format!("expected {ty}, got {}; is a `return` missing?", actual.kind())),
        _ => Some(format!("expected {ty}, got {}", actual.kind())),
    }
}

struct Difference {
    /// Innermost first.
    path: Vec<usize>,
    reason: String,
}

impl Difference {
    fn into_mismatch(self) -> Mismatch {
        let Some(&outermost) = self.path.last() else {
            return Mismatch { credit: 0.0, message: self.reason, place: Place::Whole };
        };
        let indices: String = self.path.iter().rev().map(|index| format!("[{index}]")).collect();
        Mismatch {
            credit: 0.0,
            message: format!("first difference at index {indices}: {}", self.reason),
            place: Place::Item(outermost),
        }
    }
}

struct Comparer {
    tolerance: Tolerance,
}

impl Comparer {
    fn compare(&self, ty: &Type, expected: &Value, actual: &Value) -> Result<(), Difference> {
        let reason = match (expected, actual) {
            (Value::List(expected), Value::List(actual)) => return self.compare_items(ty, expected, actual),
            (Value::Double(expected), Value::Double(actual)) if self.tolerance.admits(*expected, *actual) => {
                return Ok(());
            }
            (Value::Int(expected), Value::Double(actual))
                if actual.abs() >= EXACT_DOUBLES && actual.is_finite() =>
            {
                if *actual as i128 == i128::from(*expected) {
                    return Ok(());
                }
                "precision was lost: a floating-point number holds integers exactly only up to 2^53"
                    .to_owned()
            }
            _ if expected == actual => return Ok(()),
            (Value::Str(expected), Value::Str(actual)) if expected.len().max(actual.len()) > 20 => {
                let shared =
                    expected.chars().zip(actual.chars()).take_while(|(left, right)| left == right).count();
                format!("the strings first differ at index {shared}")
            }
            _ => misfit(ty, actual).unwrap_or_default(),
        };
        Err(Difference { path: Vec::new(), reason })
    }

    fn compare_items(&self, ty: &Type, expected: &[Value], actual: &[Value]) -> Result<(), Difference> {
        for (index, (expected, actual)) in expected.iter().zip(actual).enumerate() {
            let item_type =
                if *ty == Type::RandomNode && expected.as_list().is_some() { Some(ty) } else { ty.item() };
            self.compare(item_type.unwrap_or(&Type::Int), expected, actual).map_err(|mut difference| {
                let is_absent_node = ty.is_node() && *actual == Value::Null;
                if difference.reason.is_empty() || is_absent_node {
                    difference.reason = format!("expected {}, got {}", expected.brief(), actual.brief());
                }
                difference.path.push(index);
                difference
            })?;
        }
        let (wanted, given) = (expected.len(), actual.len());
        if wanted == given {
            return Ok(());
        }
        Err(Difference {
            path: vec![wanted.min(given)],
            reason: format!("expected a length of {wanted}, got {given}"),
        })
    }
}

/// The answer without what may differ between two programs that work alike: a free order, and the last
/// digits of doubles.
pub fn essence(rules: &Rules, answer: &Value) -> Value {
    sorted(rounded(answer), &rules.unordered, 1)
}

fn rounded(value: &Value) -> Value {
    match value {
        Value::Double(number) => Value::Double(f64::from(*number as f32) + 0.0),
        Value::List(items) => Value::List(items.iter().map(rounded).collect()),
        other => other.clone(),
    }
}

/// Sorts the levels whose order is free, inner ones first.
fn sorted(value: Value, free: &[usize], level: usize) -> Value {
    let Value::List(items) = value else { return value };
    let mut items: Vec<_> = items.into_iter().map(|item| sorted(item, free, level + 1)).collect();
    if free.contains(&level) {
        items.sort_by(order);
    }
    Value::List(items)
}

fn order(left: &Value, right: &Value) -> Ordering {
    match (left, right) {
        (Value::Bool(left), Value::Bool(right)) => left.cmp(right),
        (Value::Int(left), Value::Int(right)) => left.cmp(right),
        (Value::Double(left), Value::Double(right)) => (left + 0.0).total_cmp(&(right + 0.0)),
        (Value::Str(left), Value::Str(right)) => left.cmp(right),
        (Value::List(left), Value::List(right)) => {
            let first =
                left.iter().zip(right).map(|(left, right)| order(left, right)).find(|order| order.is_ne());
            first.unwrap_or_else(|| left.len().cmp(&right.len()))
        }
        _ => left.kind().cmp(right.kind()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::value::parse;

    fn verdict(ty: &str, unordered: &[usize], expected: &str, actual: &str) -> Result<(), String> {
        let rules = Rules { unordered: unordered.to_vec(), ..Rules::default() };
        compare(&rules, &ty.parse().unwrap(), &parse(expected).unwrap(), &parse(actual).unwrap())
            .map_err(|m| m.message)
    }

    #[test]
    fn order_is_free_only_at_the_named_levels() {
        let (expected, actual) = (r#"[["a","b"],["c"]]"#, r#"[["c"],["b","a"]]"#);
        assert_eq!(verdict("string[][]", &[1, 2], expected, actual), Ok(()));
        assert_eq!(
            verdict("string[][]", &[1], expected, actual).unwrap_err(),
            r#"in any order, ["a","b"] is missing"#
        );
        assert!(verdict("string[][]", &[2], expected, actual).is_err());
        assert_eq!(
            verdict("int[]", &[1], "[1,2]", "[2,1,1]").unwrap_err(),
            "in any order, 1 is one too many"
        );
    }

    #[test]
    fn answers_are_alike_in_any_free_order_and_despite_rounding() {
        let rules = Rules { unordered: vec![1], ..Rules::default() };
        let of = |answer| essence(&rules, &parse(answer).unwrap());
        assert_eq!(of("[[0.3,1.0],[2.0]]"), of("[[2.0],[0.30000000000000004,1.0]]"));
        assert_ne!(of("[[0.3,1.0]]"), of("[[1.0,0.3]]"));
        assert_ne!(of("[[0.3]]"), of("[[0.3001]]"));
    }

    #[test]
    fn a_mismatch_names_its_index_or_its_type() {
        assert_eq!(
            verdict("int[][]", &[], "[[1],[2,3]]", "[[1],[2,4]]").unwrap_err(),
            "first difference at index [1][1]: expected 3, got 4"
        );
        assert_eq!(verdict("int", &[], "3", "\"3\"").unwrap_err(), "expected int, got a string");
        assert_eq!(verdict("int", &[], "1", "true").unwrap_err(), "expected int, got a bool");
    }

    #[test]
    fn a_rounded_long_is_wrong_and_says_why() {
        assert!(
            verdict("long", &[], "9007199254740993", "9007199254740992.0").unwrap_err().contains("precision")
        );
        assert_eq!(verdict("long", &[], "9007199254740992", "9007199254740992.0"), Ok(()));
    }

    #[test]
    fn tolerance_is_absolute_or_relative_and_never_admits_nan() {
        let admits = |expected, actual| Tolerance::FOR_DOUBLES.admits(expected, actual);
        assert!(admits(0.0, 1e-5) && admits(1.0, 1.00001) && admits(1e9, 1e9 + 9e3));
        assert!(!admits(1.0, 1.0001) && !admits(1.0, f64::NAN) && !admits(f64::INFINITY, f64::MAX));
        assert!(!Tolerance { absolute: 0.0, relative: 0.0 }.admits(0.3, 0.1 + 0.2));
    }
}
