//! Finds bounds for what the listed lines leave open: in a line that calls it by another name, or in the examples.

use super::facts::{Facts, Fit};
use super::fields::chains;
use super::phrases::Kind;
use super::reader::Reader;
use super::subjects::Subjects;
use crate::inputs::generate::{DomainError, Lack};
use crate::model::Value;
use crate::problems::import::draft::Draft;

/// A statement that leaves more than this open has not tried to bound its input.
const MAX_OPEN: usize = 3;

impl Reader<'_> {
    /// Where `lines` bound as many unknown names as an unbounded array has fields, they are those fields.
    pub fn name_fields(&mut self, lines: &[&str]) {
        let chains: Vec<_> = lines.iter().flat_map(|line| chains(line)).collect();
        let mut names = Vec::new();
        for name in chains.iter().flat_map(|chain| self.unknown_terms(chain)) {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        let lacks = if names.is_empty() { Vec::new() } else { self.facts.lacks() };
        let mut open = self.subjects.arguments();
        open.retain(|it| {
            it.kind == Kind::Rows
                && lacks.iter().any(|lack| lack.name.starts_with(&format!("{}[i][", it.name)))
        });
        if let [rows] = open[..]
            && rows.width == names.len()
        {
            self.line(&format!("{}[i] == [{}]", rows.name, names.join(", ")));
        }
    }

    /// A range for an unknown name is meant for something that lacks one, so it is given to all of those.
    pub fn bound_all(&mut self, line: &str, lacks: &[Lack]) -> bool {
        let (chains, open) = (chains(line), lacks.iter().filter(|lack| !lack.is_length && !lack.is_text));
        !chains.is_empty()
            && open.clone().next().is_some()
            && chains.iter().all(|chain| {
                let range = pattern!(r"^([^<]*<=? ?)(\S+?)( ?<[^<]*)$").captures(chain);
                match (&self.unknown_terms(chain)[..], range) {
                    ([], _) => self.line(chain),
                    ([term], Some(range)) if **term == range[2] => open
                        .clone()
                        .all(|lack| self.line(&format!("{}{}{}", &range[1], lack.name, &range[3]))),
                    _ => false,
                }
            })
    }
}

/// Keeps the items that are still open within what the examples show, and an input within the size that can be generated.
pub fn bound_by_examples(draft: &mut Draft) {
    let inputs = draft.inputs();
    let subjects = Subjects::new(&draft.interface, &draft.constraints, &inputs);
    let mut facts = Facts::new(&draft.interface, &draft.constraints, &inputs);
    // Each step settles one thing, and may show that another is too large.
    for _ in 0..=2 * MAX_OPEN {
        let has_progress = match facts.domain_error() {
            None => break,
            Some(DomainError::Unbounded { lacks }) if lacks.len() <= MAX_OPEN && !inputs.is_empty() => {
                let lack = lacks.iter().find(|lack| lack.is_length).or(lacks.first());
                lack.is_some_and(|lack| bound(lack, &subjects, &mut facts))
            }
            Some(DomainError::TooLarge { parameter: name, .. }) => {
                let sizes = [
                    format!("sum({name}[i][j].length)"),
                    format!("sum({name}[i].length)"),
                    format!("{name}.length"),
                ];
                sizes.iter().any(|size| facts.keep(&format!("{size} <= 10^6")))
            }
            Some(_) => false,
        };
        if !has_progress {
            return;
        }
    }
    let added = facts.lines().get(draft.constraints.len()..).unwrap_or_default();
    if !added.is_empty() && facts.domain_error().is_none() {
        draft.notes.push(format!(
            "The statement's bounds are not enough to generate inputs, so these were added, which the examples meet: `{}`. Widen them in `constraints` if you know more.",
            added.join("`, `")
        ));
        draft.constraints.extend_from_slice(added);
    }
}

fn bound(lack: &Lack, subjects: &Subjects, facts: &mut Facts) -> bool {
    let name = &lack.name;
    // Inputs as small as the examples would test next to nothing, so a size is left to the user.
    if !name.contains('[') && !name.ends_with(".val") {
        return false;
    }
    // Any other character may have a place of its own.
    if lack.is_text {
        return facts.keep(&format!("{name} in lowercase"));
    }
    // What one kind of row shows says nothing of another.
    if facts.lines().iter().any(|line| line.contains("[0] ==")) && name.contains("][") {
        return false;
    }
    // A number may be a position, and a length may be that of another array.
    for other in subjects.arguments().into_iter().filter(|_| !name.ends_with(".val")) {
        let size =
            if other.kind == Kind::Number { other.path.clone() } else { format!("{}.length", other.path) };
        let relations: &[_] = if lack.is_length { &["=="] } else { &["<", "<="] };
        _ = size != *name
            && relations.iter().any(|relation| facts.keep(&format!("{name} {relation} {size}")));
    }
    let Some(Lack { bounds: (has_low, has_high), .. }) =
        facts.lacks().into_iter().find(|open| open.name == *name)
    else {
        return true;
    };
    let mut shown = Vec::new();
    facts.inputs.iter().flatten().for_each(|value| gather(value, &mut shown));
    shown.sort_unstable();
    let breaks = |line: String| facts.fit(&line) == Fit::Broken;
    let low = shown.partition_point(|bound| !breaks(format!("{bound} <= {name}")));
    let high = shown.partition_point(|bound| breaks(format!("{name} <= {bound}")));
    let (Some(low), Some(high)) = (low.checked_sub(1).map(|at| shown[at]), shown.get(high)) else {
        return false;
    };
    let low = if has_low && !lack.is_length { String::new() } else { format!("{low} <= ") };
    facts.keep(&format!("{low}{name}{}", if has_high { String::new() } else { format!(" <= {high}") }))
}

/// The integers and the lengths in a value.
fn gather(value: &Value, found: &mut Vec<i64>) {
    match value {
        Value::List(items) => {
            found.push(items.iter().filter(|item| **item != Value::Null).count() as i64);
            items.iter().for_each(|item| gather(item, found));
        }
        Value::Str(text) => found.push(text.chars().count() as i64),
        other => found.extend(other.as_int()),
    }
}
