//! The full grading, which counts: in the history, and in a mock.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::{Context as _, Result, ensure};

use super::context::Context;
use super::judge::{judge, with_resolved};
use super::locate::locate;
use super::report::{Mode, Report, Subject};
use super::submission::{Resolved, Submission, Work};
use crate::judging::assessment::TestCount;
use crate::judging::grade::{Coverage, GroupResult};
use crate::languages::Source;
use crate::model::Verdict;
use crate::practice::history::{self, Submit, sources};
use crate::practice::mock::{self, Entry};
use crate::problems::{Folder, GroupKind};
use crate::system::{Home, parallel};

/// Folders that hold code, but none of the user's solutions.
const NOT_SOLUTIONS: [&str; 3] = ["problems", "target", "node_modules"];

pub fn submit(context: &Context, submission: &Submission, seed: u64) -> Report {
    submit_again(context, submission, seed, &mut None)
}

/// As [`submit`], but the history gets only a result that differs from the `last`.
pub(super) fn submit_again(
    context: &Context,
    submission: &Submission,
    seed: u64,
    last: &mut Option<Submit>,
) -> Report {
    let mut source = None;
    let mut report = with_resolved(context, submission, Work::Submit { seed }, |resolved| {
        source = Some(resolved.file.source.clone());
        judge_in_mock(resolved, seed)
    });
    if let Some(submit) = history_entry(&report).filter(|submit| Some(submit) != last.as_ref()) {
        let source = source.filter(|_| submit.verdict != Verdict::Error);
        record(last.insert(submit), source.as_deref()).unwrap_or_else(|error| report.warn(error));
    }
    report
}

/// A source that cannot be kept does not keep the submit out of the history.
fn record(submit: &Submit, source: Option<&Source>) -> Result<()> {
    let home = Home::find()?;
    let kept = source.map(|source| sources::keep(&home, &source.text)).transpose();
    let source = kept.as_ref().ok().cloned().flatten();
    history::append(&home, history::Event::Submit(Submit { source, ..submit.clone() }))?;
    kept.map(drop).context("the source of this submit was not kept")
}

/// Submits files, attempts and the solutions in folders, side by side. `each` gets the reports in the order given,
/// with the time that they took.
pub fn submit_all(
    context: &Context,
    paths: &[PathBuf],
    like: &Submission,
    seed: u64,
    each: impl FnMut(Report, Duration) + Send,
) {
    let mut files = Vec::new();
    for path in paths {
        let of_file = |file| Submission { file, ..like.clone() };
        let found = match path.is_dir() {
            true => solutions_in(context, path).map(|files| files.into_iter().map(of_file).collect()),
            false => locate(context, Some(path), like).map(|submission| vec![submission]),
        };
        match found {
            Ok(found) => files.extend(found.into_iter().map(Ok)),
            Err(error) => files.push(Err(Subject::of_file(path, Mode::Submit).error(error))),
        }
    }
    let share = Context {
        jobs: NonZero::new((context.jobs() / files.len()).max(1)),
        listener: &|_| (),
        ..context.clone()
    };
    let waiting = Mutex::new((0, BTreeMap::new(), each));
    parallel::map(context.jobs(), &Vec::from_iter(files.into_iter().enumerate()), |(number, file)| {
        let started = Instant::now();
        let report = match file {
            Ok(submission) => submit(&share, submission, seed),
            Err(report) => (**report).clone(),
        };
        let (next, finished, each) = &mut *waiting.lock().expect("no holder panics");
        finished.insert(*number, (report, started.elapsed()));
        while let Some((report, took)) = finished.remove(next) {
            *next += 1;
            each(report, took);
        }
    });
}

fn solutions_in(context: &Context, folder: &Path) -> Result<Vec<PathBuf>> {
    let settings = context.open(Some(&folder.join("any")))?.environment.settings;
    let mut files = Folder::Disk(folder.to_owned()).files("")?;
    files.retain(|file| {
        settings.language_of(file).is_ok()
            && !file.iter().any(|part| NOT_SOLUTIONS.iter().any(|name| part == *name))
    });
    ensure!(!files.is_empty(), "{} holds no solution in a known language; name a file", folder.display());
    Ok(files.into_iter().map(|file| folder.join(file)).collect())
}

/// Judges the file, and hands it in if its problem is part of a mock.
fn judge_in_mock(resolved: &Resolved, seed: u64) -> Report {
    let Resolved { app, submission, file, language, .. } = resolved;
    let Some((mock, task)) = app.secrecy.task(&resolved.problem.id) else { return judge(resolved) };
    let _under_way = mock::hold_open(&app.home, mock);
    let mut report = judge(resolved);
    if report.verdict == Verdict::Error || app.context.cancel.check().is_err() {
        return report;
    }
    let entry = Entry {
        at: app.secrecy.now,
        verdict: report.verdict,
        score: report.totals.score,
        tests: Some(report.tests.as_ref().map_or(TestCount::NONE, |tests| tests.count)),
        snapshot: PathBuf::new(),
        language: language.language.name.to_owned(),
        function: submission.function.clone(),
        stdio: submission.stdio,
        seed,
    };
    let receipt =
        mock::hand_in(&app.home, mock, task, entry, &file.source, language).unwrap_or_else(|error| {
            report.warn(format!("this submit does not count in the mock: {error:#}"));
            mock.receipt(task, false)
        });
    Report { mock: Some(receipt), ..report }
}

/// None where the file was never matched to a problem.
fn history_entry(report @ Report { subject, totals, .. }: &Report) -> Option<Submit> {
    let usual = subject.usual_limits?;
    let is_proof =
        |group: &GroupResult| group.info.kind == GroupKind::Listed || group.coverage > Coverage::Listed;
    Some(Submit {
        problem: subject.problem.clone()?,
        language: subject.language?.to_owned(),
        file: std::path::absolute(&subject.file).ok()?.to_string_lossy().into_owned(),
        verdict: report.verdict,
        score: totals.score,
        hint: report.cause(),
        unproven: report.verdict == Verdict::Accepted && !report.groups.iter().any(is_proof),
        source: None,
        over_limits: subject.has_looser_limits()
            && (totals.slowest > usual.time || totals.peak_memory > usual.memory),
    })
}
