//! Reads a statement that was pasted from a browser. What it cannot read, it hands back to the user.

mod admit;
mod answers;
mod clauses;
mod code;
mod constraints;
mod declared;
mod descriptions;
mod examples;
mod exponents;
mod facts;
mod fields;
mod head;
mod html;
mod infer;
mod interface;
mod judging;
mod layout;
mod legend;
mod line;
mod markup;
mod nouns;
mod phrases;
mod promises;
mod properties;
mod reader;
mod relate;
mod respell;
mod restated;
mod samples;
mod sections;
mod shapes;
mod sorting;
mod stance;
mod subjects;
mod tables;
#[cfg(test)]
mod tests;
mod unbounded;
mod words;

use anyhow::{Result, ensure};

pub(super) use constraints::refusals;
pub(super) use exponents::restored;
pub(super) use line::without_latex;

use super::Sketch;
use super::draft::Draft;
use crate::model::Interface;
use examples::Examples;
use sections::{Part, Sections};

/// Some steps compare each sentence with every other.
const MAX_PIECES: usize = 2000;

/// What the user has said beside the statement.
#[derive(Default)]
pub struct Reading<'a> {
    pub id: &'a str,
    /// The signatures that the user's own text or starter file offers. One of them holds.
    pub given: &'a [Sketch],
    /// Those of the reference, for a statement that declares none.
    pub hinted: &'a [Sketch],
    pub is_stdio: bool,
    /// Whether `105` is 10^5.
    pub has_flat_powers: bool,
}

struct Statement<'a> {
    reading: &'a Reading<'a>,
    sections: &'a Sections,
    /// The sentences that describe the task.
    sentences: Vec<&'a str>,
    /// For each, the sentence that opens the list that it is in.
    leads: Vec<Option<&'a str>>,
    /// All of them, in lower case.
    prose: String,
    /// The lines that it lists as constraints.
    stated: Vec<String>,
    has_kept_powers: bool,
    examples: Examples,
}

pub fn read_statement(text: &str, reading: &Reading) -> Result<Draft> {
    let mut page = markup::read(text);
    let head = head::take(&mut page.lines);
    let sections = Sections::split(std::mem::take(&mut page.lines));
    let mut statement = Statement::new(reading, &sections);
    ensure!(
        statement.sentences.len() + statement.stated.len() + statement.examples.count <= MAX_PIECES,
        "it has over {MAX_PIECES} sentences and examples; keep only one problem's statement"
    );
    ensure!(
        !pattern!(r"this (problem|task) is (an )?interactive|this is an interactive")
            .is_match(&statement.prose),
        "this is an interactive problem, which needs an interactor; run `judge new` without --from, and name one as \
         `interactor` in its problem.toml"
    );
    let listings = code::listings(&page.code, sections.blocks.iter().map(|block| &block.lines[..]));
    let mut draft = statement.interface_and_examples(&listings)?;
    code::add_solutions(&mut draft, &listings);
    draft.title = head.title;
    draft.difficulty = head.difficulty.or_else(|| head::difficulty(page.front("difficulty").first()?));
    draft.tags = page.front("tags");
    let listed = sections.of(Part::Constraints).map(|block| block.text());
    judging::read_limits(&mut draft, &listed.fold(statement.prose.clone(), |all, text| all + "\n" + &text));

    statement.restate(&draft.interface);
    let stated = statement.stated.iter().map(String::as_str);
    let all: Vec<_> = statement.sentences.iter().copied().chain(stated).collect();
    let on_comparison = judging::read_comparison(&mut draft, &all, &statement.prose);
    judging::read_explanations(&mut draft, &statement.examples.written);
    let is_stdio = draft.interface == Interface::Stdio;
    if !is_stdio {
        statement.add_constraints(&mut draft, &on_comparison);
        statement.settle_restated(&mut draft);
        if draft.unread.is_empty() && !statement.stated.is_empty() {
            unbounded::bound_by_examples(&mut draft);
        }
    }
    draft.add_file("statement.md", statement.markdown(is_stdio));
    Ok(draft)
}

impl<'a> Statement<'a> {
    fn new(reading: &'a Reading, sections: &'a Sections) -> Self {
        let (mut sentences, mut leads) = (Vec::new(), Vec::new());
        for block in sections.descriptions().filter(|block| !examples::is_values(block)) {
            let mut lead = None;
            for line in block.lines.iter().filter(|line| !line.text.is_empty()) {
                let is_item = line.is_item();
                let own = words::sentences(line.text.trim_start_matches(|c: char| {
                    is_item
                        && (c.is_ascii_digit() || ".) ".contains(c))
                        && line.raw.trim_start().starts_with(char::is_numeric)
                }));
                // A paste may have lost its bullets, and then only the first item is known to be one.
                let follows_lead = lead.is_some() && sentences.last() == lead.as_ref();
                lead = lead.filter(|_| is_item || follows_lead);
                leads.extend(own.iter().map(|_| lead));
                lead = lead.or(own.last().copied().filter(|last| last.ends_with(':')));
                sentences.extend(own);
            }
        }
        let stated = constraints::stated(sections);
        Self {
            reading,
            sections,
            prose: sentences.join(" ").to_lowercase(),
            has_kept_powers: stated.iter().any(|line| pattern!(r"\d\^").is_match(line)),
            examples: examples::read(sections),
            sentences,
            leads,
            stated,
        }
    }

    /// The line with its exponents, if it seems to have lost them. Beside kept ones, only the commonest are doubted.
    fn with_powers(&self, line: &str) -> Option<String> {
        restored(line).filter(|_| !self.has_kept_powers || pattern!(r"\b10[4-9]\b").is_match(line))
    }

    /// The statement without what `judge show` adds: the title, the signature, the examples and the constraints.
    fn markdown(&self, is_stdio: bool) -> String {
        let mut paragraphs = Vec::new();
        for block in &self.sections.blocks {
            let is_for_programs = block.is_format() || block.part == Part::Constraints;
            let is_shown = block.is_prose() || block.part == Part::FollowUp || (is_stdio && is_for_programs);
            if !is_shown || pattern!(r"(?i)^(function|(function )?signature):?$").is_match(&block.heading) {
                continue;
            }
            if !pattern!(r"(?i)^(description|problem.*)?:?$").is_match(&block.heading) {
                paragraphs.push(format!("## {}", block.heading.trim_end_matches(':')));
            }
            let marks = pattern!(r"[\\*`]|<[A-Za-z/]|\b_|^[#=-]");
            let lines = block.lines.iter().filter(|line| !line.text.is_empty());
            paragraphs.extend(lines.map(|line| marks.replace_all(&line.text, r"\$0").into_owned()));
        }
        paragraphs.join("\n\n") + "\n"
    }
}
