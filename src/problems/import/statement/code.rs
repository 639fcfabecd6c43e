//! The code in a pasted page: starters, which declare the signature, and solutions, which can be the reference.

use super::line::Line;
use crate::languages::{BUILT_IN, Language};
use crate::model::Interface;
use crate::model::value::same_name;
use crate::problems::import::draft::Draft;
use crate::problems::import::sketch::Sketch;

/// Solutions repeat the signature, so the first few say all there is.
const MAX_LISTINGS: usize = 12;

pub struct Listing {
    language: &'static Language,
    pub source: String,
    pub sketches: Vec<Sketch>,
}

/// The `fenced` code, each block with its label, and the code that was pasted as text into `blocks`.
pub fn listings<'a>(fenced: &[(String, String)], blocks: impl Iterator<Item = &'a [Line]>) -> Vec<Listing> {
    let unfenced = blocks.flat_map(unfenced);
    let read = |(label, source): (String, String)| {
        let language = if label.is_empty() { guess_language(&source) } else { language_called(&label) }?;
        Some(Listing { language, sketches: Sketch::all_in(language, &source), source })
    };
    fenced.iter().cloned().chain(unfenced).filter_map(read).take(MAX_LISTINGS).collect()
}

/// Whether a line names a language, as the tab above a solution does, or is the first of some code.
pub fn starts_listing(line: &Line) -> bool {
    label(&line.text).is_some() || starts_code(&line.raw)
}

/// Saves the listings that solve the draft's problem, for the user to choose a reference from.
pub fn add_solutions(draft: &mut Draft, listings: &[Listing]) {
    for listing in listings {
        let defines = |name: &str| listing.sketches.iter().any(|it| same_name(&it.members[0].name, name));
        let is_of_problem = match &draft.interface {
            Interface::Function(function) => defines(&function.name),
            Interface::Class(class) => defines(&class.constructor.name),
            Interface::Stdio => listing.language.outline(&listing.source).reads_stdin,
        };
        if is_of_problem && has_body(&listing.source) {
            let extension = listing.language.extensions[0];
            let path = format!("found/solution{}.{extension}", draft.found_solutions.len() + 1);
            draft.add_file(&path, listing.source.trim_end().to_owned() + "\n");
            draft.found_solutions.push(path);
        }
    }
}

/// Whether it does more than a starter, which at most returns a constant.
fn has_body(source: &str) -> bool {
    let code = pattern!(r#"(?s)""".*?"""|=begin.*?=end|/\*.*?\*/|(?:#|//)[^\n]*|\breturn +(?:-?\d|null\w*|nil|None|[Ff]alse|""|\{\}|\[\]|new .*?\]);?\s"#)
        .replace_all(source, "");
    pattern!(r"\b(return +\S|for\b|while\b|if\b|print|let \w)|\.\w+(\(| do\b| \{)|\] *=").is_match(&code)
}

fn language_called(label: &str) -> Option<&'static Language> {
    let label = label.to_lowercase();
    let label = label.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ');
    let label = label.replace("c++", "cpp").replace("golang", "go");
    BUILT_IN.iter().copied().find(|language| language.is_called(&label))
}

/// The language in "Java", "Python 3 solution:" or "Solution in C++", whether or not the judge has it.
fn label(text: &str) -> Option<&str> {
    let tab = pattern!(
        r"^(?:(?:Solution|Code|Implementation)(?: in| ?[:(-]) ?)?(C\+\+ ?\d*|C#?|Java|Python ?3?|Java[Ss]cript|Type[Ss]cript|Go(?:lang)?|Rust|Kotlin|Swift|Ruby|PHP|Scala)\)?(?i: solution| code| implementation)?:?$"
    );
    Some(tab.captures(text)?.get(1)?.as_str())
}

fn guess_language(source: &str) -> Option<&'static Language> {
    let marks = [
        ("ruby", pattern!(r"(?m)^\s*(def [\w.]+[?!]?(\([^:\n]*\)| [\w, ]+)? *$|# @param \{)")),
        ("python", pattern!(r"(?m)^\s*(def \w+\(|class \w+(\(\w*\))?:)")),
        ("kotlin", pattern!(r"\bfun \w+\(")),
        ("rust", pattern!(r"\bfn \w+")),
        ("go", pattern!(r"(?m)^func ")),
        // Some sites capitalise Java's methods, as C#'s are.
        ("java", pattern!(r"\bboolean \w+[(,)]|<Integer\b|\bSystem\.out\b|\bimport java")),
        (
            "csharp",
            pattern!(
                r"(?m)^using System\b|\bIList<|\bConsole\.|\bpublic (static )?[\w<>\[\],]+ [A-Z][a-z]\w*\(|\bpublic (static )?(bool|string)[\[\]]* \w+\("
            ),
        ),
        ("cpp", pattern!(r"public:|std::|vector<|using namespace|\bstring&? \w+.*\) *\{")),
        ("typescript", pattern!(r"\w: (number|string|boolean)\b")),
        ("javascript", pattern!(r"\bfunction\b|=>|\bconstructor\(")),
        ("java", pattern!(r"\bclass \w+|\b(public|static) |\[\] \w")),
        ("c", pattern!(r"\) *\{")),
    ];
    language_called(marks.iter().find(|(_, mark)| mark.is_match(source))?.0)
}

fn starts_code(raw: &str) -> bool {
    pattern!(
        r"^(?:(?:public )?class \w+.*[:{]|impl \w+ \{|(?:def|fun|func|function|(?:pub )?fn) \w+\(.*|(?:var|const) \w+ = (?:function|\().*|[\w<>*\[\] ]+ \*?\w+\(.*\) *\{|#include *<.*|import [\w.*]+;?|from [\w.]+ import .*|package main|use std::.*|using System[\w.]*;|# @param \{.*|class [A-Z]\w*|def \w+[?!]?(?: [\w, ]+)?)$"
    )
    .is_match(raw)
}

/// Code that was pasted as text, each piece with the label above it. It ends where prose resumes.
fn unfenced(lines: &[Line]) -> Vec<(String, String)> {
    let continues = pattern!(
        r"^($|\s|[#/*@})\]]|(class|def|fun|func|type|import|from|use|public|private|protected|if|for|while)\b|(end|=begin|=end)$|[\w.]+\(.*\)$|[\w.\[\], ]+ = )|[;{}]$"
    );
    // A row of tabs does not say which one is open.
    let labels: Vec<_> =
        lines.iter().filter(|line| !line.text.is_empty()).map(|line| label(&line.text)).collect();
    let has_row_of_tabs = labels.windows(2).any(|pair| pair.iter().all(Option::is_some));
    let (mut found, mut above) = (Vec::new(), "");
    let mut open: Option<(String, String)> = None;
    for line in lines {
        let bulleted = line.raw.trim_start().strip_prefix('•').map(str::trim_start);
        let raw = bulleted.unwrap_or(&line.raw);
        let is_next = open.as_ref().is_some_and(|(_, source)| starts_another(source, raw));
        if bulleted.is_some() || is_next || !(continues.is_match(raw) || starts_code(raw)) {
            found.extend(open.take());
        }
        if open.is_some() || starts_code(raw) {
            let (_, source) =
                open.get_or_insert_with(|| (std::mem::take(&mut above).to_owned(), String::new()));
            source.extend([raw, "\n"]);
        } else if let Some(label) = label(&line.text) {
            above = if has_row_of_tabs { "" } else { label };
        }
    }
    found.extend(open);
    found
}

/// Whether `raw` starts another solution, with nothing between it and the end of `source`.
fn starts_another(source: &str, raw: &str) -> bool {
    let has_function = source.contains(')');
    let is_solution = |text: &str| pattern!(r"(?m)^(public )?(class|impl) Solution\b").is_match(text);
    let name = |language: &'static Language| language.name;
    let is_foreign = pattern!(r"^(def|fun|func|function|impl|var) ").is_match(raw)
        && guess_language(raw).map(name).is_some_and(|own| {
            guess_language(source)
                .map(name)
                .is_some_and(|known| known != own && !(known == "typescript" && own == "javascript"))
        });
    has_function
        && starts_code(raw)
        && (is_foreign
            || (is_solution(source)
                && (is_solution(raw) || !raw.contains(['(', '{', ':']) || raw.starts_with("impl"))))
}
