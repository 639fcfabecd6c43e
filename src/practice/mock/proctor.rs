//! Stands between the user and a review: seals the mock's problems, counts their submits, and explains them later.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::{Entry, Mock, Phase, Task, snapshot, store};
use crate::judging::review::{self, Listener, Report, Request, Work};
use crate::model::verdict::Verdict;
use crate::practice::history::Moment;
use crate::problems::session::Session;

/// What became of a submit to a problem of the mock.
pub struct Receipt {
    pub is_counted: bool,
    /// The problem's score in the mock.
    pub best_score: u8,
    pub left: Duration,
}

/// As [`review::review`], under the rules of the mock if there is one.
pub fn review(session: &Session, request: &Request, listener: Listener) -> (Report, Option<Receipt>) {
    let now = Moment::now();
    let (mock, unreadable) = match store::latest(&session.home) {
        Ok(mock) => (mock.filter(|mock| mock.phase(now) != Phase::Finished), None),
        Err(error) => (None, Some(format!("{error:#}"))),
    };
    let Some(mock) = mock else {
        let mut report = review::review(session, request, listener);
        report.grading.warnings.extend(unreadable);
        return (report, None);
    };
    let _under_way = store::hold_open(&session.home, &mock);
    let mut report =
        review::review(session, &Request { sealed: mock.sealed(now), ..request.clone() }, listener);

    let id = report.problem.as_ref().filter(|_| report.verdict != Verdict::Error).map(|problem| &problem.id);
    let place = mock.tasks.iter().position(|task| Some(&task.problem) == id);
    let (Some(place), Work::Submit { seed }) = (place, &request.work) else { return (report, None) };
    let entered = store::change(&session.home, |latest| {
        ensure!(latest.number == mock.number && latest.phase(now) != Phase::Finished, "it is finished");
        ensure!(
            latest.phase(now) == Phase::Running,
            "its time is up. For the debrief, run `judge mock finish`"
        );
        let entry = entry(session, &report, latest, place, now, *seed)?;
        latest.tasks[place].entries.push(entry);
        Ok(())
    });
    if let Err(error) = &entered {
        report.grading.warnings.push(format!("this submit does not count in the mock: {error:#}"));
    }
    let latest = entered.as_ref().map_or(&mock, |((), latest)| latest);
    let (best_score, left) = (latest.tasks[place].score(), latest.left(Moment::now()));
    (report, Some(Receipt { is_counted: entered.is_ok(), best_score, left }))
}

fn entry(
    session: &Session,
    report: &Report,
    mock: &Mock,
    place: usize,
    at: Moment,
    seed: u64,
) -> Result<Entry> {
    let (source, language) = report.source.as_ref().zip(report.language).context("the file was not read")?;
    let task = &mock.tasks[place];
    let inner = Path::new(&task.problem).join((task.entries.len() + 1).to_string());
    let folder = store::snapshots(&session.home, mock.number).join(&inner);
    Ok(Entry {
        at,
        verdict: report.verdict,
        score: report.grading.score(),
        snapshot: inner.join(snapshot::take(source, session.settings.language(language)?, &folder)?),
        language: language.to_owned(),
        function: report.request.function.clone(),
        stdio: report.request.stdio,
        seed,
    })
}

/// The request that judges a task's counted submit again, with nothing hidden. None unless that one failed.
pub fn explain(session: &Session, mock: &Mock, task: &Task) -> Option<Request> {
    let entry = task.counted().filter(|entry| entry.verdict != Verdict::Accepted)?;
    let file = store::snapshots(&session.home, mock.number).join(&entry.snapshot);
    let is_elsewhere = session.workspace.root != mock.root && mock.root.is_dir();
    let root = ["--root".to_owned(), mock.root.to_string_lossy().into_owned()];
    Some(Request {
        file,
        work: Work::Submit { seed: entry.seed },
        problem: Some(task.problem.clone()),
        language: Some(entry.language.clone()),
        function: entry.function.clone(),
        stdio: entry.stdio,
        debug: false,
        time_limit: None,
        memory_limit: None,
        save: false,
        explain: true,
        session_flags: root.into_iter().filter(|_| is_elsewhere).collect(),
        sealed: Vec::new(),
    })
}
