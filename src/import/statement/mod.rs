//! Reads a statement that was pasted from a browser. What it cannot read, it hands back to the user.

mod admit;
mod constraints;
mod declared;
mod examples;
mod infer;
mod judging;
mod markup;
mod promises;
mod samples;
mod sections;
#[cfg(test)]
mod tests;
mod words;

use anyhow::{Result, bail, ensure};

pub(super) use constraints::sift;
pub(super) use markup::without_latex;

use super::draft::{Draft, Unread, Why};
use super::{Sketch, powers};
use crate::value::{Interface, same_name};
use examples::{Examples, Written};
use sections::{Block, Part, Sections};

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
    /// All of them, in lower case.
    prose: String,
    stated: Vec<String>,
    examples: Examples,
}

pub fn read_statement(text: &str, reading: &Reading) -> Result<Draft> {
    let mut page = markup::read(text);
    let sections = Sections::split(std::mem::take(&mut page.lines));
    let is_described = |block: &&Block| {
        block.is_prose() || (matches!(block.part, Part::Input | Part::Output) && !block.is_sample)
    };
    let lines = sections.blocks.iter().filter(is_described).flat_map(|block| &block.lines);
    let sentences: Vec<_> = lines.flat_map(|line| words::sentences(&line.text)).collect();
    let statement = Statement {
        reading,
        sections: &sections,
        prose: sentences.join(" ").to_lowercase(),
        sentences,
        stated: constraints::stated(&sections),
        examples: examples::read(&sections),
    };
    ensure!(
        !pattern!(r"this (problem|task) is (an )?interactive|this is an interactive")
            .is_match(&statement.prose),
        "this is an interactive problem, and those are not supported"
    );
    let mut draft = statement.interface_and_examples(&page.code)?;
    draft.title = sections.title.clone();
    draft.difficulty =
        sections.difficulty.or_else(|| sections::difficulty(page.front("difficulty").first()?));
    draft.tags = page.front("tags");
    judging::read_limits(&mut draft, &statement.prose);
    let all: Vec<_> =
        statement.sentences.iter().copied().chain(statement.stated.iter().map(String::as_str)).collect();
    let on_comparison = judging::read_comparison(&mut draft, &all, &statement.prose);
    if draft.interface != Interface::Stdio {
        statement.add_constraints(&mut draft, &on_comparison);
    }
    draft.add_file("statement.md", statement.markdown(draft.interface == Interface::Stdio));
    Ok(draft)
}

impl Statement<'_> {
    fn interface_and_examples(&self, code: &[(String, String)]) -> Result<Draft> {
        let (written, samples) = (&self.examples.written, samples::read(self.sections));
        let skeleton = infer::skeleton(self.reading.id, written);
        let in_notation = written.first().filter(|_| skeleton.is_some());
        let given = self.reading.given;
        let mut declared = declared::sketches(code, self.sections);
        // A program's helper functions say nothing of the problem.
        if in_notation.is_some() {
            declared.extend_from_slice(self.reading.hinted);
        }
        let chosen = match given.first() {
            Some(first) => declared::choose(given, in_notation).or(Some(first.clone())),
            None => declared::choose(&declared, in_notation),
        };
        let is_declared = chosen.is_some();
        if let Some(mut sketch) = chosen.or(skeleton).filter(|_| !self.reading.is_stdio) {
            if given.is_empty() {
                self.fit_to_statement(&mut sketch);
            }
            let drafted = self.function_or_class(sketch, is_declared, in_notation.is_some(), &samples);
            let is_program = in_notation.is_none() && !samples.is_empty() && given.is_empty();
            if !is_program || drafted.as_ref().is_ok_and(|draft| draft.examples.len() == samples.len()) {
                return drafted;
            }
        }
        if samples.is_empty() && !self.reading.is_stdio {
            bail!(
                "the statement has no signature and no example that can be read; pass --signature or --stdio, or \
                 write an example as `Input: n = 5` and `Output: 3`"
            );
        }
        let mut draft = Draft::new(Interface::Stdio);
        draft.examples =
            samples.iter().map(|sample| (sample.as_text(), sample.explanation.clone())).collect();
        if samples.len() < self.examples.count {
            draft.notes.push(format!(
                "Only {} of the {} samples could be read.",
                samples.len(),
                self.examples.count
            ));
        }
        Ok(draft)
    }

    /// A solution in the statement has names and helper methods of its own.
    fn fit_to_statement(&self, sketch: &mut Sketch) {
        let written = &self.examples.written;
        let called: Vec<_> =
            written.iter().filter_map(Written::calls).flatten().map(|(name, _)| name).collect();
        if sketch.is_class() {
            let methods = sketch.members.split_off(1).into_iter().filter(|method| {
                called.is_empty()
                    || called.iter().any(|name| same_name(name, &method.name))
                    || self.prose.contains(&format!("{}(", method.name.to_lowercase()))
            });
            sketch.members.extend(methods);
        } else {
            for (from, to) in
                self.renames(&sketch.members[0].parameters.iter().map(|slot| &*slot.name).collect::<Vec<_>>())
            {
                let index = sketch.members[0].parameters.iter().rposition(|slot| slot.name == to);
                index
                    .into_iter()
                    .for_each(|index| sketch.members[0].parameters[index].name.clone_from(&from));
            }
        }
    }

    /// The examples' names that differ from these parameters, each with its parameter.
    fn renames(&self, parameters: &[&str]) -> Vec<(String, String)> {
        let Some(example) = self.examples.written.first() else { return Vec::new() };
        let values = infer::arranged(example, parameters).unwrap_or_default();
        let name_of = |value| example.arguments.iter().find(|(_, own)| std::ptr::eq(own, value))?.0.clone();
        let pairs = values
            .into_iter()
            .zip(parameters)
            .filter_map(|(value, to)| Some((name_of(value)?, to.to_string())));
        pairs.filter(|(from, to)| from != to).collect()
    }

    fn function_or_class(
        &self,
        mut sketch: Sketch,
        is_declared: bool,
        is_in_notation: bool,
        samples: &[samples::Sample],
    ) -> Result<Draft> {
        let definitions = self.sentences.iter().flat_map(|sentence| promises::definitions(sentence));
        let lines = self.stated.iter().map(|line| self.with_powers(line).unwrap_or_else(|| line.clone()));
        let lines: Vec<_> = lines.chain(definitions.map(|found| found[0].to_owned())).collect();
        let clues = infer::Clues { prose: &self.prose, lines: &lines };
        let written = if is_in_notation { &self.examples.written[..] } else { &[] };
        let inferred = infer::complete(&mut sketch, written, &clues);
        let mut draft = Draft::new(sketch.interface()?);
        if !is_declared {
            let note = "The signature was inferred from the examples. Check its names and types, and whether the result needs a long.";
            draft.notes.push(note.to_owned());
        } else if !inferred.is_empty() {
            draft
                .notes
                .push(format!("Types inferred from the examples and constraints: {}.", inferred.join(", ")));
        }
        if let Interface::Function(function) = &draft.interface
            && !is_in_notation
            && !samples.is_empty()
            && let Some(calls) =
                samples.iter().map(|sample| sample.as_call(function)).collect::<Option<Vec<_>>>()
        {
            draft.examples =
                calls.into_iter().zip(samples).map(|(call, it)| (call, it.explanation.clone())).collect();
            let note =
                "The samples were read as the arguments in order, each array after its length. Check them.";
            draft.notes.push(note.to_owned());
        } else {
            admit::add_examples(&mut draft, &self.examples);
        }
        Ok(draft)
    }

    /// The line with its exponents, if it seems to have lost them. A paste loses all or none.
    fn with_powers(&self, line: &str) -> Option<String> {
        let has_kept_powers = self.stated.iter().any(|line| pattern!(r"\d\^").is_match(line));
        powers::restored(line).filter(|_| !has_kept_powers || pattern!(r"\b10[4-9]\b").is_match(line))
    }

    fn add_constraints(&self, draft: &mut Draft, on_comparison: &[&str]) {
        let renames = self.renames(&draft.interface.parameters());
        let renames = if matches!(draft.interface, Interface::Function(_)) { renames } else { Vec::new() };
        let spelled = |line: &str| constraints::renamed(line, &draft.interface, &renames);
        let inputs: Vec<_> = draft.examples.iter().map(|(example, _)| example.input.clone()).collect();
        let is_open = |sentence: &&str| !on_comparison.contains(sentence);
        let sentences: Vec<_> = self.sentences.iter().copied().map(&spelled).collect();
        let sentences: Vec<_> = sentences.iter().map(String::as_str).collect();
        let outright = self.sentences.iter().copied().filter(|sentence| promises::is_outright(sentence));
        let stated: Vec<_> = self.stated.iter().map(String::as_str).filter(is_open).map(&spelled).collect();
        let listed = stated.len();
        let written: Vec<_> = stated.into_iter().chain(outright.map(&spelled)).collect();

        let restored: Vec<_> = written.iter().map(|line| self.with_powers(line)).collect();
        let mut lines: Vec<_> =
            written.iter().zip(&restored).map(|(line, it)| it.as_ref().unwrap_or(line).clone()).collect();
        let derived = promises::derive(&sentences, &draft.interface, &inputs, &lines);
        lines.extend(derived.iter().map(|derived| derived.line.clone()));
        let mut refusals = sift(&draft.interface, &lines, &inputs);
        let understood: Vec<_> =
            lines.iter().zip(&refusals).filter(|(_, why)| why.is_none()).map(|it| it.0.clone()).collect();
        if !self.reading.has_flat_powers {
            for (why, restored) in refusals.iter_mut().zip(restored).filter(|(why, _)| why.is_none()) {
                *why = restored.map(Why::Power);
            }
            // Other lines may use a name that a doubtful one defines.
            let sure: Vec<_> = (0..lines.len()).filter(|&at| refusals[at].is_none()).collect();
            let texts: Vec<_> = sure.iter().map(|&at| lines[at].clone()).collect();
            for (at, why) in sure.into_iter().zip(sift(&draft.interface, &texts, &inputs)) {
                refusals[at] = why;
            }
        }

        let mut unread = Vec::new();
        for (at, (line, refusal)) in lines.into_iter().zip(refusals).enumerate() {
            match (refusal, written.get(at)) {
                (None, _) => draft.constraints.push(line),
                (Some(Why::NotUnderstood), Some(text)) if at >= listed => {
                    unread.push((text.as_str(), Why::Promise))
                }
                (Some(why), Some(text)) => unread.push((text, why)),
                (Some(_), None) => unread.push((derived[at - written.len()].sentence, Why::Promise)),
            }
        }
        let unkept =
            sentences.iter().filter(|it| !promises::is_outright(it) && promises::is_unkept(it, &understood));
        unread.extend(unkept.map(|sentence| (*sentence, Why::Promise)));
        for (text, why) in unread {
            if draft.unread.iter().all(|known| known.text != text) {
                draft.unread.push(Unread { text: text.to_owned(), why });
            }
        }
    }

    /// The statement without what `judge show` adds: the title, the examples and a function's constraints.
    fn markdown(&self, is_stdio: bool) -> String {
        let mut paragraphs = Vec::new();
        for block in &self.sections.blocks {
            let is_format =
                matches!(block.part, Part::Input | Part::Output | Part::Constraints) && !block.is_sample;
            if block.is_prose() || block.part == Part::FollowUp || (is_stdio && is_format) {
                let is_plain = pattern!(r"(?i)^(description|problem.*)?:?$").is_match(&block.heading);
                paragraphs.extend((!is_plain).then(|| format!("## {}", block.heading.trim_end_matches(':'))));
                let lines = block.lines.iter().filter(|line| !line.text.is_empty());
                let marks = pattern!(r"[\\*`]|<[A-Za-z/]|\b_|^[#=-]");
                paragraphs.extend(lines.map(|line| marks.replace_all(&line.text, r"\$0").into_owned()));
            }
        }
        paragraphs.join("\n\n") + "\n"
    }
}
