//! How a checker or an interactor is called, and how its verdict is read.

use std::ffi::OsString;
use std::path::Path;
use std::sync::Arc;
use std::{fs, io};

use anyhow::{Result, anyhow};
use serde::{Deserialize, Serialize};

use super::files::{Files, left_in};
use crate::languages::{Crash, Language, Source};
use crate::system::{Exit, Finished};

/// Holds the files of one case, apart from the program's own.
const CASE: &str = ".case";
const FEEDBACK: &str = "feedback/";
const MAX_MESSAGE: usize = 2000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Protocol {
    Testlib,
    Kattis,
    Cph,
}

pub enum Score {
    /// Kattis's validators can accept an answer and give it only part of the points.
    Right {
        credit: f64,
    },
    Wrong,
    Points {
        given: f64,
        usual_most: f64,
    },
}

/// What may differ from one group of cases to another.
#[derive(Debug, Clone, Default)]
pub struct Terms {
    /// They follow the protocol's own.
    pub arguments: Vec<String>,
    /// What a score is out of.
    pub full_score: Option<f64>,
}

/// What must be known of a program to call it.
#[derive(Clone)]
pub struct Callee {
    /// "the checker check.cpp".
    pub title: String,
    pub protocol: Protocol,
    pub language: &'static Language,
    pub source: Arc<Source>,
    pub files: Files,
}

/// What a program left in its folder.
pub struct Feedback {
    message: String,
    score: Option<String>,
    multiplier: Option<String>,
    /// What a testlib interactor wrote for the checker.
    pub output: Vec<u8>,
    /// The input of the next pass, if there is to be one.
    pub next_input: Option<Vec<u8>>,
}

impl Protocol {
    pub fn name(self) -> &'static str {
        match self {
            Self::Testlib => "testlib",
            Self::Kattis => "kattis",
            Self::Cph => "cph",
        }
    }
}

impl Callee {
    /// Removes all that the case before has left.
    pub fn begin_case(folder: &Path) -> io::Result<()> {
        drop(fs::remove_dir_all(folder.join(CASE)));
        fs::create_dir_all(folder.join(CASE).join(FEEDBACK))
    }

    /// Fills the working folder with the input, the answer and the solution's output, and gives the arguments.
    pub fn prepare(&self, folder: &Path, texts: [&[u8]; 3], terms: &Terms) -> io::Result<Vec<OsString>> {
        self.files.write(folder, &[])?;
        let names: &[&str] = match self.protocol {
            Protocol::Testlib => &["input", "output", "answer"],
            Protocol::Kattis => &["input", "answer", FEEDBACK],
            Protocol::Cph => &["input", "output"],
        };
        let case = folder.join(CASE);
        for (name, text) in ["input", "answer", "output"].into_iter().zip(texts) {
            if names.contains(&name) {
                fs::write(case.join(name), text)?;
            }
        }
        let paths = names.iter().map(|name| case.join(name).into_os_string());
        Ok(paths.chain(terms.arguments.iter().map(Into::into)).collect())
    }

    /// The score, and what the program said. The error is that it gave no verdict.
    pub fn read(&self, finished: &Finished, feedback: &Feedback, terms: &Terms) -> Result<(Score, String)> {
        let Finished { exit, exceeded, stdout, stderr } = finished;
        if let Some(limit) = exceeded {
            return Err(self.error(format!("passed its {limit:?} limit; fix it").to_lowercase()));
        }
        let [stdout, stderr] = [stdout, stderr].map(|text| String::from_utf8_lossy(text).trim().to_owned());
        let said = [&feedback.message, &stderr, &stdout].into_iter().find(|text| !text.is_empty());
        let said: String = said.into_iter().flat_map(|text| text.chars()).take(MAX_MESSAGE).collect();
        // Several runtimes exit with 1 or 2 on an uncaught error, which testlib reads as a wrong answer.
        let has_crashed = self.language.tells_of_crash(&stderr);
        let score = match (self.protocol, *exit) {
            (Protocol::Testlib, Exit::Code(code)) => testlib(code, &stderr, has_crashed),
            (Protocol::Kattis, Exit::Code(42)) => {
                Some(Score::Right { credit: self.credit(feedback, terms)? })
            }
            (Protocol::Kattis, Exit::Code(43)) if !has_crashed => Some(Score::Wrong),
            (Protocol::Cph, Exit::Code(0)) => Some(Score::Right { credit: 1.0 }),
            // Its scripts often reject with a failed `assert`.
            (Protocol::Cph, Exit::Code(_)) => Some(Score::Wrong),
            _ => None,
        };
        let advice = match stderr.contains("points points_info=") {
            true => "`quitpi` gives no number, so use `quitp`",
            false => "fix it, or check its `protocol`",
        };
        let Some(score) = score else {
            let said = match self.language.explain_crash(&stderr, &self.source) {
                Crash::Error(report) if has_crashed => report,
                _ => said,
            };
            return Err(self.error(format!("failed ({exit}); {advice}\n{said}")));
        };
        Ok((score, said))
    }

    pub fn error(&self, what: impl std::fmt::Display) -> anyhow::Error {
        anyhow!("{} {what}", self.title)
    }

    /// The share of its points that an accepted case earns.
    fn credit(&self, feedback: &Feedback, terms: &Terms) -> Result<f64> {
        let (file, text, full) = match (&feedback.multiplier, &feedback.score, terms.full_score) {
            (Some(text), ..) => ("score_multiplier.txt", text, 1.0),
            (None, Some(text), Some(full)) => ("score.txt", text, full),
            _ => return Ok(1.0),
        };
        let score = text.parse().ok().filter(|score: &f64| score.is_finite());
        score
            .map(|score| share(score, full))
            .ok_or_else(|| self.error(format!("wrote no number in {file}; fix it")))
    }
}

impl Feedback {
    /// Takes the next pass's input away. The rest stays for that pass.
    pub fn take(folder: &Path) -> Self {
        let (case, folder) = (folder.join(CASE), folder.join(CASE).join(FEEDBACK));
        let read =
            |name| left_in(&folder.join(name)).map(|text| String::from_utf8_lossy(&text).trim().to_owned());
        let messages: Vec<_> = ["judgemessage.txt", "teammessage.txt"].into_iter().filter_map(read).collect();
        let next = folder.join("nextpass.in");
        Self {
            message: messages.join("\n").trim().to_owned(),
            score: read("score.txt"),
            multiplier: read("score_multiplier.txt"),
            output: left_in(&case.join("output")).unwrap_or_default(),
            next_input: left_in(&next).inspect(|_| drop(fs::remove_file(&next))),
        }
    }
}

/// From 0 to 1. A program prints its points rounded.
pub fn share(points: f64, full: f64) -> f64 {
    if points / full > 1.0 - 1e-5 { 1.0 } else { (points / full).max(0.0) }
}

/// Why an answer that earns this share is rejected. `who` is the checker or the interactor.
pub fn rejection(who: &str, credit: f64, said: &str) -> String {
    let said = if said.is_empty() { String::new() } else { format!(": {said}") };
    match credit {
        ..=0.0 => format!("the {who} rejects it{said}"),
        _ => format!("the {who} gives it {:.0}% of the points{said}", (credit * 100.0).floor()),
    }
}

/// testlib's exit code depends on the judge that it was built for, and `_pc` may exit with any. Its words do not.
fn testlib(code: i32, stderr: &str, has_crashed: bool) -> Option<Score> {
    let last = |lead: &str| stderr.lines().rev().find_map(|line| line.strip_prefix(lead));
    let number =
        |text: &str| text.split([' ', ')']).next()?.parse().ok().filter(|it: &f64| (0.0..=1e9).contains(it));
    let rejects = ["wrong answer", "wrong output format"].into_iter().any(|lead| last(lead).is_some());
    match (code, last("partially correct (").and_then(number)) {
        (_, Some(0.0)) => Some(Score::Wrong),
        (_, Some(given)) => Some(Score::Points { given, usual_most: 100.0 }),
        (7, _) => last("points ")
            .and_then(number)
            .map(|given| Score::Points { given, usual_most: if given <= 1.0 { 1.0 } else { 100.0 } }),
        (0, _) => Some(Score::Right { credit: 1.0 }),
        (1 | 2 | 4 | 8, _) if !has_crashed => Some(Score::Wrong),
        // The codes under EJUDGE and CONTESTER.
        (5 | 0xAA | 0xAB, _) if rejects => Some(Score::Wrong),
        (0xAC, _) if last("ok").is_some() => Some(Score::Right { credit: 1.0 }),
        _ => None,
    }
}
