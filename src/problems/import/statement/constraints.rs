//! Sorts a statement's constraints into those that are understood and those that are left unread.

use regex_lite::Captures;

use super::facts::MAX_LINES;
use super::respell::has_flat_subscript;
use super::sections::{Part, Sections};
use super::tables::CELL_BREAK;
use super::words::sentences;
use crate::inputs::Constraints;
use crate::model::{Input, Interface};
use crate::problems::import::draft::Why;

/// The lines under the constraints' heading, and the comparisons in its notes: a sentence each, and none twice.
pub fn stated(sections: &Sections) -> Vec<String> {
    let listed = sections.of(Part::Constraints).flat_map(|block| &block.lines);
    let has_heading = sections.of(Part::Constraints).next().is_some();
    // Before there was such a heading, a note after the examples held the constraints.
    let after_examples = sections.blocks.iter().skip_while(|block| block.part != Part::Output);
    let noted = after_examples.filter(|block| block.part == Part::Note).flat_map(|block| &block.lines);
    let noted = noted.filter(|line| !has_heading || line.text.contains("<="));
    // Each sentence, after its form: the same with 0 for every number.
    let mut lines: Vec<(String, String)> = Vec::new();
    for line in listed.chain(noted) {
        let is_row = line.text.contains(CELL_BREAK);
        let cells = line.text.split(CELL_BREAK).filter(|cell| pattern!(r"[A-Za-z]").is_match(cell));
        for sentence in cells.flat_map(sentences).filter(|sentence| !sentence.ends_with('?')).map(respelled) {
            let form = pattern!(r"\d[\d^*e ]*").replace_all(&sentence, "0").into_owned();
            // The rows of a table of subtasks bound the same things, and the last allows the most.
            if is_row {
                lines.retain(|(known, _)| *known != form);
            }
            if lines.iter().all(|(_, known)| *known != sentence) {
                lines.push((form, sentence));
            }
        }
    }
    lines.into_iter().map(|(_, sentence)| sentence).collect()
}

/// Spells numbers and operators as constraints do.
fn respelled(line: &str) -> String {
    let line = pattern!(r"^\d+[.)] +").replace(line.trim(), "");
    let line = pattern!(r"(\d) *[x×·⋅] *(10)").replace_all(&line, "$1 * $2");
    let grouped = pattern!(r"([<>=≤≥*] *-?|^-?)(\d{1,3}(?:,\d{3})+)\b");
    let line =
        grouped.replace_all(&line, |found: &Captures| format!("{}{}", &found[1], found[2].replace(',', "")));
    line.trim_end_matches([',', ';']).to_owned()
}

/// Puts the signature's names in place of the statement's, and `a[i]` in place of `a_i`.
pub fn renamed(line: &str, interface: &Interface, renames: &[(String, String)]) -> String {
    let is_array = |name: &str| match interface {
        Interface::Function(function) => {
            function.parameters.iter().any(|it| it.name == name && it.ty.depth() > 0)
        }
        _ => false,
    };
    let new_name =
        |old: &str| renames.iter().find(|(from, _)| from == old).map_or(old, |(_, to)| to).to_owned();
    let word = pattern!(r#""[^"]*"|'.'|\.\w+|\w+"#);
    let line = word.replace_all(line, |found: &Captures| match found[0].strip_suffix("_i").map(new_name) {
        Some(array) if is_array(&array) => format!("{array}[i]"),
        _ => new_name(&found[0]),
    });
    line.into_owned()
}

/// For each line, why it cannot be a constraint. The rest parse together, and allow all of `inputs`.
pub fn refusals(interface: &Interface, lines: &[String], inputs: &[Input]) -> Vec<Option<Why>> {
    let mut refusals: Vec<_> = (0..lines.len())
        .map(|at| (at >= MAX_LINES || has_flat_subscript(&lines[at])).then_some(Why::NotUnderstood))
        .collect();
    loop {
        let kept: Vec<_> = (0..lines.len()).filter(|&at| refusals[at].is_none()).collect();
        let texts: Vec<_> = kept.iter().map(|&at| lines[at].as_str()).collect();
        let (culprit, why) = match Constraints::parse(interface, &texts) {
            Err(error) => (error.line, Why::NotUnderstood),
            Ok(constraints) => match inputs.iter().find_map(|input| broken_line(&constraints, input)) {
                Some((line, breach)) => (line, Why::Contradicted(breach)),
                None => return refusals,
            },
        };
        match kept.get(culprit).or(kept.last()) {
            Some(&at) => refusals[at] = Some(why),
            None => return refusals,
        }
    }
}

/// A line that `input` breaks, and how.
fn broken_line(constraints: &Constraints, input: &Input) -> Option<(usize, String)> {
    let mut breach = constraints.validate(input).err()?;
    let mut rest = constraints.clone();
    for line in 0..constraints.lines().len() {
        rest = rest.without_lines(&[line]);
        match rest.validate(input) {
            Ok(()) => return Some((line, breach.to_string())),
            Err(next) => breach = next,
        }
    }
    None
}
