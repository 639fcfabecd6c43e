//! A problem that has been read, and not yet written.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::Duration;

use serde::Serialize;

use crate::execution::protocol::Protocol;
use crate::model::{Input, Interface, Verdict};
use crate::problems::{Difficulty, Example, plain_name};

pub struct Draft {
    pub title: Option<String>,
    pub difficulty: Option<Difficulty>,
    pub tags: Vec<String>,
    pub interface: Interface,
    /// Whether nothing declared for sure that its results fit their types.
    pub has_guessed_results: bool,
    pub constraints: Vec<String>,
    pub unread: Vec<Unread>,
    /// Each with its explanation.
    pub examples: Vec<(Example, Option<String>)>,
    pub reference: Option<String>,
    /// The solutions that a pasted page held, among `files`. Any of them may become the reference.
    pub found_solutions: Vec<String>,
    pub limits: Limits,
    /// How to derive the time limit, where the source states none.
    pub timing: Option<Timing>,
    pub comparison: Comparison,
    pub channels: Channels,
    /// The address of the page that it came from.
    pub source: Option<String>,
    pub groups: Vec<Group>,
    pub submissions: Vec<Submission>,
    /// By their paths in the new folder.
    pub files: Vec<(PathBuf, Content)>,
    /// What was inferred or left out, for the user to check.
    pub notes: Vec<String>,
}

/// A line of a statement that did not become a constraint.
#[derive(Debug, Clone, Serialize)]
pub struct Unread {
    pub text: String,
    #[serde(flatten)]
    pub why: Why,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(tag = "why", content = "detail", rename_all = "snake_case")]
pub enum Why {
    NotUnderstood,
    /// It seems to have lost an exponent. This is the line with it.
    Power(String),
    /// An example breaks it, so it does not mean what it seems to.
    Contradicted(String),
    Promise,
    NeedsChecker,
}

#[derive(Default)]
pub struct Limits {
    pub time: Option<Duration>,
    pub memory: Option<u64>,
    pub output: Option<u64>,
    pub same_for_all_languages: bool,
}

/// The time limit is the least multiple of `step` that gives the slowest lower bound `margin` times its time.
#[derive(Debug, Clone, Copy)]
pub struct Timing {
    pub margin: f64,
    pub step: Duration,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Comparison {
    pub unordered: Vec<usize>,
    pub absolute_tolerance: Option<f64>,
    pub relative_tolerance: Option<f64>,
    pub argument: Option<String>,
    pub random: Vec<String>,
    pub exact_spaces: bool,
    pub ignore_case: bool,
    pub checker: Option<Checker>,
    pub checker_arguments: Vec<String>,
    pub full_score: Option<f64>,
}

/// How a program gets its input and gives its answer.
#[derive(Default)]
pub struct Channels {
    pub is_interactive: bool,
    pub interactor: Option<Checker>,
    pub passes: Option<u32>,
    pub input_file: Option<String>,
    pub output_file: Option<String>,
    pub working_folder: Option<&'static str>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Checker {
    pub file: String,
    pub protocol: Protocol,
    /// The files that it may read as it runs.
    pub data: Vec<String>,
    /// The user's own file, where that is still to be copied in with the modules that it uses.
    pub original: Option<PathBuf>,
}

/// The cases in the folder of this name.
pub struct Group {
    pub name: String,
    pub points: Option<f64>,
    /// Whether each case earns its share of the points.
    pub is_per_case: bool,
    /// The groups that must pass for it to earn any.
    pub requires: Vec<String>,
    /// Where it differs from the problem's.
    pub comparison: Option<Comparison>,
}

pub struct Submission {
    pub file: String,
    pub verdicts: Vec<Verdict>,
    pub tolerated: Vec<Verdict>,
    pub bounds: Bounds,
}

/// What a submission says of a derived time limit. Cases are named by their inputs in the new folder.
#[derive(Default)]
pub struct Bounds {
    /// It must finish each of these in time.
    pub lower: BTreeSet<PathBuf>,
    /// It must run out of time on some case of each of these sets.
    pub upper: Vec<BTreeSet<PathBuf>>,
}

pub enum Content {
    Bytes(Vec<u8>),
    CopyOf(PathBuf),
}

impl Draft {
    pub fn new(interface: Interface) -> Self {
        Self {
            title: None,
            difficulty: None,
            tags: Vec::new(),
            interface,
            has_guessed_results: false,
            constraints: Vec::new(),
            unread: Vec::new(),
            examples: Vec::new(),
            reference: None,
            found_solutions: Vec::new(),
            limits: Limits::default(),
            timing: None,
            comparison: Comparison::default(),
            channels: Channels::default(),
            source: None,
            groups: Vec::new(),
            submissions: Vec::new(),
            files: Vec::new(),
            notes: Vec::new(),
        }
    }

    pub(super) fn inputs(&self) -> Vec<Input> {
        self.examples.iter().map(|(example, _)| example.input.clone()).collect()
    }

    pub fn add_file(&mut self, path: impl Into<PathBuf>, contents: impl Into<Vec<u8>>) {
        self.files.push((path.into(), Content::Bytes(contents.into())));
    }

    pub fn add_copy(&mut self, path: impl Into<PathBuf>, original: PathBuf) {
        self.files.push((path.into(), Content::CopyOf(original)));
    }

    /// Takes the names of the input and output files, unless they could lead out of a solution's folder.
    pub(super) fn name_files(&mut self, names: [Option<&str>; 2]) {
        [self.channels.input_file, self.channels.output_file] = names.map(|name| {
            let name = name.map(str::trim).filter(|name| !["", "stdin", "stdout"].contains(name))?;
            let skipped =
                |_: &_| self.notes.push(format!("{name:?} is no plain name of a file, so it is not used."));
            plain_name(name).inspect_err(skipped).ok()
        });
    }

    /// Adds `cases/STEM.in` and any `cases/STEM.ans`, and gives the former.
    pub(super) fn add_pair(&mut self, stem: &str, input: PathBuf, answer: Option<PathBuf>) -> PathBuf {
        let file = PathBuf::from(format!("cases/{stem}.in"));
        self.add_copy(&file, input);
        answer.into_iter().for_each(|answer| self.add_copy(format!("cases/{stem}.ans"), answer));
        file
    }
}

impl Comparison {
    pub(super) fn set_tolerance(&mut self, tolerance: f64) {
        (self.absolute_tolerance, self.relative_tolerance) = (Some(tolerance), Some(tolerance));
    }
}

impl std::fmt::Display for Why {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::NotUnderstood => write!(out, "not understood"),
            Self::Power(restored) => write!(out, "the paste may have flattened an exponent: {restored}"),
            Self::Contradicted(breach) => write!(out, "an example breaks it: {breach}"),
            Self::Promise => write!(out, "a promise that generated inputs could break"),
            Self::NeedsChecker => write!(out, "needs a checker, or right answers will be rejected"),
        }
    }
}
