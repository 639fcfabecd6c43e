//! A case typed on the command line.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::Serialize;

use super::case::stdin_text;
use super::folder::MAX_CASE_FILE_BYTES;
use super::{Example, Problem};
use crate::model::{Input, Interface, Value, did_you_mean};
use crate::system::storage;

#[derive(Debug, Clone, Default)]
pub struct Typed {
    /// `NAME=VALUE` words.
    pub assignments: Vec<String>,
    /// The stdin of a stdin/stdout problem, or `-` for the judge's own.
    pub input_file: Option<PathBuf>,
    pub expected: Option<String>,
}

impl Typed {
    pub fn is_empty(&self) -> bool {
        self.assignments.is_empty() && self.input_file.is_none() && self.expected.is_none()
    }

    /// The case, whose input meets the constraints.
    pub fn read(&self, problem: &Problem) -> Result<Example> {
        let input = match &self.input_file {
            None => read_assignments(problem, &self.assignments).or_else(|error| {
                let (names, line) = (problem.interface.parameters(), self.assignments.join(" "));
                let words = split_line(&names, &line)
                    .filter(|words| words.len() == names.len() || words.len() > self.assignments.len());
                words.map_or(Err(error), |words| read_assignments(problem, &words))
            })?,
            Some(path) => {
                let (id, is_stdio) = (&problem.id, problem.interface == Interface::Stdio);
                ensure!(is_stdio, "{id} has a signature; give its input as NAME=VALUE");
                vec![Value::Bytes(storage::plain_bytes(storage::read_file_or_stdin(
                    path,
                    MAX_CASE_FILE_BYTES,
                )?))]
            }
        };
        let expected = self.expected.as_ref().map(|text| match &problem.judged {
            Interface::Function(function) if function.convention.is_none() => {
                Ok(function.returns.read(text)?)
            }
            _ => problem.admit_expected(&input, Value::Str(text.clone())),
        });
        Ok(Example { expected: expected.transpose().context("--expected")?, input })
    }
}

/// Splits the sites' own line, `a = [1, 2], b = 3`, into `NAME=VALUE` words. None if it is no such line.
fn split_line(names: &[&str], line: &str) -> Option<Vec<String>> {
    let line = line.trim().trim_start_matches("Input:").trim_start();
    let begins_value = |text: &str| {
        names
            .iter()
            .any(|name| text.strip_prefix(name).is_some_and(|rest| rest.trim_start().starts_with('=')))
    };
    let (mut starts, mut in_quotes, mut is_escaped, mut follows_gap) = (Vec::new(), false, false, true);
    for (at, character) in line.char_indices() {
        starts.extend((follows_gap && !in_quotes && begins_value(&line[at..])).then_some(at));
        in_quotes ^= character == '"' && !is_escaped;
        (is_escaped, follows_gap) =
            (character == '\\' && !is_escaped, character == ',' || character.is_whitespace());
    }
    let ends = starts.iter().skip(1).copied().chain([line.len()]);
    let word = |(&start, end): (&usize, usize)| {
        let (name, value) = line[start..end].split_once('=')?;
        Some(format!("{name}={}", value.trim().trim_end_matches(',')))
    };
    starts.iter().zip(ends).map(word).collect::<Option<_>>().filter(|_| starts.first() == Some(&0))
}

/// Reads `NAME=VALUE` words into an input that meets the constraints.
fn read_assignments(problem: &Problem, words: &[String]) -> Result<Input> {
    let names = problem.interface.parameters();
    let usage = || names.iter().map(|name| format!("{name}=...")).collect::<Vec<_>>().join(" ");
    let mut texts = vec![None; names.len()];
    for word in words {
        let Some((name, text)) = word.split_once('=') else {
            bail!("`{word}` is not NAME=VALUE; write {}", usage())
        };
        let Some(index) = names.iter().position(|known| *known == name.trim()) else {
            let suggestion = did_you_mean(name, names.clone());
            bail!("{} has no parameter `{name}` (write {}){suggestion}", problem.id, usage());
        };
        ensure!(texts[index].replace(text).is_none(), "`{name}` is given twice; keep one");
    }
    let missing: Vec<_> =
        names.iter().zip(&texts).filter(|(_, text)| text.is_none()).map(|(name, _)| *name).collect();
    ensure!(missing.is_empty(), "no value for {}; write {}", missing.join(", "), usage());

    let texts: Vec<&str> = texts.into_iter().flatten().collect();
    problem.read_fields(&texts).map_err(|mut errors| match errors.remove(0) {
        FieldError { parameter: Some(name), message, is_malformed: true } => anyhow!("{name}: {message}"),
        FieldError { message, .. } => anyhow!("{message}"),
    })
}

/// What is wrong with a typed input, and where.
#[derive(Serialize)]
pub struct FieldError {
    pub parameter: Option<String>,
    pub message: String,
    /// Whether the text is no value of its type. Otherwise the message names what it is about.
    #[serde(skip)]
    is_malformed: bool,
}

impl Problem {
    /// Reads a text for each parameter into an input that meets the constraints.
    pub fn read_fields(&self, texts: &[&str]) -> Result<Input, Vec<FieldError>> {
        let names = self.interface.parameters();
        let error = |index: Option<usize>, message, is_malformed| FieldError {
            parameter: index.and_then(|index| names.get(index)).map(|name| (*name).to_owned()),
            message,
            is_malformed,
        };
        let input = match &self.interface {
            Interface::Function(function) => {
                let (mut values, mut errors) = (Vec::new(), Vec::new());
                for (index, (parameter, text)) in function.parameters.iter().zip(texts).enumerate() {
                    match parameter.ty.read(text) {
                        Ok(value) => values.push(value),
                        Err(cause) => errors.push(error(Some(index), cause.to_string(), true)),
                    }
                }
                if errors.is_empty() { values } else { return Err(errors) }
            }
            Interface::Class(class) => class
                .admit(Value::Str(texts[0].to_owned()), Value::Str(texts[1].to_owned()))
                .map_err(|cause| vec![error(None, cause.to_string(), true)])?,
            Interface::Stdio => vec![stdin_text(texts[0].to_owned())],
        };
        match self.constraints.validate(&input) {
            Ok(()) => Ok(input),
            Err(broken) => Err(vec![error(broken.parameter, format!("{broken}; change the input"), false)]),
        }
    }
}
