//! The sites' own ways to write an answer that is a node, a prefix or the levels of a tree.

use super::convention::{Convention, Relation, SKIPS};
use super::{Type, Value, notation};

/// Gives the input of a name.
pub type Inputs<'a> = &'a dyn Fn(&str) -> &'a Value;

/// None where the usual notation serves.
pub fn written(convention: &Convention, input: Inputs, answer: &Value) -> Option<String> {
    if let (Some(name), Value::List(items)) = (convention.result.related(Relation::PrefixOf), answer) {
        let blanks = input(name).as_list()?.len().saturating_sub(items.len());
        let all: Vec<_> = items.iter().map(Value::to_string).chain(vec!["_".to_owned(); blanks]).collect();
        return Some(format!("{}, {name} = [{}]", items.len(), all.join(",")));
    }
    if convention.answers_with_levels() {
        let levels =
            answer.as_list()?.iter().map(|level| format!("{},#", level.to_string().trim_matches(['[', ']'])));
        return Some(format!("[{}]", levels.collect::<Vec<_>>().join(",")));
    }
    let host = convention.result.related(Relation::In).filter(|_| convention.answers_with_node())?;
    let position = answer.as_int().filter(|_| convention.result.ty == Type::ListNode)?;
    let value = usize::try_from(position).ok().and_then(|at| input(host).as_list()?.get(at));
    Some(match (value, convention.find(Relation::CycleAt), convention.find(Relation::Joins)) {
        (None, Some(_), _) => "no cycle".to_owned(),
        (Some(_), Some(_), _) => format!("tail connects to node index {position}"),
        (None, _, Some(_)) => "No intersection".to_owned(),
        (Some(value), _, Some((_, first))) if input(SKIPS[usize::from(host != first)]) == answer => {
            format!("Intersected at '{value}'")
        }
        (Some(value), _, Some(_)) => format!("Intersected at '{value}' (index {position} of {host})"),
        (None, ..) => "null".to_owned(),
        (Some(value), ..) => format!("{value} (index {position} of {host})"),
    })
}

/// The answer that `text` stands for, if it is in one of those forms.
pub fn read(convention: &Convention, input: Inputs, text: &str) -> Option<Value> {
    let text = text.trim();
    if convention.result.related(Relation::PrefixOf).is_some() {
        let (before, items) = text.split_once('[')?;
        let items = items.strip_suffix(']')?.trim_end_matches([',', '_', ' ']);
        let items = notation::parse(&format!("[{items}]")).ok()?;
        let length = before.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty());
        let length = length
            .filter(|_| !before.trim_end().starts_with(char::is_lowercase))
            .and_then(|it| it.parse().ok());
        // Some statements show what was left after the prefix too.
        return items
            .as_list()?
            .get(..length.unwrap_or(items.as_list()?.len()))
            .map(|it| Value::List(it.to_vec()));
    }
    if convention.answers_with_levels() {
        let levels = text.strip_prefix('[')?.strip_suffix("#]")?.split('#');
        let level = |level: &str| notation::parse(&format!("[{}]", level.trim_matches([',', ' ']))).ok();
        return levels.map(level).collect::<Option<_>>().map(Value::List);
    }
    let host = convention.result.related(Relation::In).filter(|_| convention.answers_with_node())?;
    if convention.result.ty != Type::ListNode {
        return notation::parse(text).ok().filter(|value| *value == Value::Null);
    }
    let positions = -1..input(host).as_list()?.len() as i64;
    let is_it =
        |answer: &Value| written(convention, input, answer).is_some_and(|it| it.eq_ignore_ascii_case(text));
    positions.map(Value::Int).find(is_it)
}
