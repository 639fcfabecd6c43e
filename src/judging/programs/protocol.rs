//! How the checker of a stdin/stdout problem is called, and how its verdict is read.

use std::ffi::OsString;
use std::path::Path;
use std::{fs, io};

use anyhow::Result;

use super::helper::Helper;
use crate::execution::PlainProgram;
use crate::problems::{Checker, Comparison, Problem, Protocol};
use crate::system::{Exit, Finished};

/// Holds the files of one case, apart from the checker's own.
const CASE: &str = ".case";
const FEEDBACK: &str = "feedback/";
const MAX_MESSAGE: usize = 2000;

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

pub struct Call<'a> {
    helper: &'a Helper,
    program: &'a PlainProgram,
    spec: &'a Checker,
    protocol: Protocol,
    arguments: &'a [String],
    full_score: Option<f64>,
}

/// What a Kattis validator left in its feedback folder.
struct Feedback {
    message: String,
    score: Option<String>,
    multiplier: Option<String>,
}

impl<'a> Call<'a> {
    /// None if the checker is a function.
    pub fn new(helper: &'a Helper, problem: &'a Problem, own: Option<&'a Comparison>) -> Option<Self> {
        let (program, spec) = (helper.plain.as_ref()?, problem.checker.as_ref()?);
        let (arguments, full_score) =
            own.map_or((&spec.arguments, spec.full_score), |own| (&own.checker_arguments, own.full_score));
        Some(Self { helper, program, spec, protocol: spec.protocol?, arguments, full_score })
    }

    /// The score, and what the checker said.
    pub fn run(&self, texts @ [_, _, actual]: [&[u8]; 3]) -> Result<(Score, String)> {
        let stdin = if self.protocol == Protocol::Kattis { actual } else { &[] };
        let (Finished { exit, stdout, stderr, .. }, feedback) = self.helper.run_plain(
            self.program,
            stdin,
            |folder| self.prepare(folder, texts),
            Feedback::take,
        )?;
        let [stdout, stderr] = [stdout, stderr].map(|text| String::from_utf8_lossy(&text).trim().to_owned());
        let said = [&feedback.message, &stderr, &stdout].into_iter().find(|text| !text.is_empty());
        let said: String = said.into_iter().flat_map(|text| text.chars()).take(MAX_MESSAGE).collect();
        // Several runtimes exit with 1 or 2 on an uncaught error, which testlib reads as a wrong answer.
        let has_crashed = self.program.language.tells_of_crash(&stderr);
        let score = match (self.protocol, exit) {
            (Protocol::Testlib, Exit::Code(code)) => testlib(code, &stderr, has_crashed),
            (Protocol::Kattis, Exit::Code(42)) => Some(Score::Right { credit: self.credit(&feedback)? }),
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
        let score = score.ok_or_else(|| self.helper.error(format!("failed ({exit}); {advice}\n{said}")))?;
        Ok((score, said))
    }

    /// Fills the working folder, and gives the arguments.
    fn prepare(&self, folder: &Path, [input, expected, actual]: [&[u8]; 3]) -> io::Result<Vec<OsString>> {
        for file in &self.spec.files {
            let copy = folder.join(&file.name);
            if !copy.exists() {
                fs::create_dir_all(copy.parent().unwrap_or(folder))?;
                fs::write(copy, file.read().map_err(io::Error::other)?)?;
            }
        }
        let case = folder.join(CASE);
        fs::create_dir_all(case.join(FEEDBACK))?;
        let names: &[&str] = match self.protocol {
            Protocol::Testlib => &["input", "output", "answer"],
            Protocol::Kattis => &["input", "answer", FEEDBACK],
            Protocol::Cph => &["input", "output"],
        };
        for (name, text) in [("input", input), ("answer", expected), ("output", actual)] {
            if names.contains(&name) {
                fs::write(case.join(name), text)?;
            }
        }
        let paths = names.iter().map(|name| case.join(name).into_os_string());
        Ok(paths.chain(self.arguments.iter().map(Into::into)).collect())
    }

    /// The share of its points that an accepted case earns.
    fn credit(&self, feedback: &Feedback) -> Result<f64> {
        let (file, text, full) = match (&feedback.multiplier, &feedback.score, self.full_score) {
            (Some(text), ..) => ("score_multiplier.txt", text, 1.0),
            (None, Some(text), Some(full)) => ("score.txt", text, full),
            _ => return Ok(1.0),
        };
        match text.parse::<f64>() {
            // A validator prints its share of the points rounded.
            Ok(score) if score.is_finite() => {
                Ok(if score / full > 1.0 - 1e-5 { 1.0 } else { (score / full).max(0.0) })
            }
            _ => Err(self.helper.error(format!("wrote no number in {file}; fix it"))),
        }
    }
}

impl Feedback {
    /// Reads the folder, and removes it so that nothing is left for the next case.
    fn take(folder: &Path) -> Self {
        let folder = folder.join(CASE).join(FEEDBACK);
        let read = |name| {
            fs::read(folder.join(name)).ok().map(|text| String::from_utf8_lossy(&text).trim().to_owned())
        };
        let messages: Vec<_> = ["judgemessage.txt", "teammessage.txt"].into_iter().filter_map(read).collect();
        let message = messages.join("\n").trim().to_owned();
        let feedback = Self { message, score: read("score.txt"), multiplier: read("score_multiplier.txt") };
        drop(fs::remove_dir_all(folder));
        feedback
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
