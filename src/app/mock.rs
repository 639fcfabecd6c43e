//! Begins a mock, tells how it stands, and finishes it with a debrief.

use std::time::Duration;

use anyhow::Result;
use serde::Serialize;

use super::context::{App, Context};
use super::event::Event;
use super::judge::{judge, with_resolved};
use super::report::Report;
use super::start::{Heading, record_start, starter};
use super::submission::{Submission, Work};
use crate::judging::assessment::TestCount;
use crate::model::{Verdict, units};
use crate::practice::mock::{self, Mock, MockOptions, Phase, Task};
use crate::practice::{Moment, attempt, history};
use crate::problems::Difficulty;
use crate::system::storage::shown;

#[derive(Serialize)]
pub struct MockStatus {
    #[serde(rename = "mock")]
    pub number: u32,
    pub state: Phase,
    pub folder: String,
    pub seed: u64,
    pub started_at_ms: Moment,
    pub deadline_ms: Moment,
    #[serde(rename = "seconds_used", serialize_with = "units::in_seconds")]
    pub used: Duration,
    #[serde(rename = "seconds_left", serialize_with = "units::in_seconds")]
    pub left: Duration,
    pub score: u8,
    /// None if a submit that counts is from before mocks had tests. So too for a problem.
    pub tests: Option<TestCount>,
    pub problems: Vec<TaskStatus>,
}

#[derive(Serialize)]
pub struct TaskStatus {
    pub problem: String,
    pub title: String,
    pub difficulty: Option<Difficulty>,
    pub file: String,
    /// Of the submit that counts.
    pub verdict: Option<Verdict>,
    pub score: u8,
    pub tests: Option<TestCount>,
    /// Whether that submit passed every test, and yet fails the full grading.
    pub slipped: bool,
    pub submits: usize,
    #[serde(rename = "seconds_spent", serialize_with = "units::in_seconds")]
    pub spent: Duration,
    /// In a debrief, that submit with nothing hidden, if it failed.
    pub report: Option<Report>,
}

pub fn begin_mock(
    context: &Context,
    options: &MockOptions,
    language: Option<&str>,
    heading: Heading,
) -> Result<MockStatus> {
    let app = context.open(None)?;
    let history = app.history();
    let language = attempt::language(&app.environment.settings, language, &history)?;
    let mock =
        mock::begin(&app.home, &app.workspace, options, &history, |id| starter(&app, id, language, heading))?;
    record_start(&app, mock.tasks.iter().map(|task| task.problem.as_str()), language);
    Ok(MockStatus::new(&mock, mock.started_at, |_| None))
}

pub fn latest_mock(context: &Context) -> Result<Option<MockStatus>> {
    let secrecy = context.open(None)?.secrecy;
    Ok(secrecy.latest_mock()?.map(|mock| MockStatus::new(mock, secrecy.now, |_| None)))
}

/// Stops the clock, and judges each failed submit again. A second call gives the debrief again.
pub fn finish_mock(context: &Context) -> Result<MockStatus> {
    let app = context.open(None)?;
    let (mock, is_first_debrief) = mock::finish(&app.home)?;
    let record = |event| _ = is_first_debrief.then(|| app.record(event));
    let problems = mock.tasks.iter().map(|task| task.problem.clone()).collect();
    record(history::Event::Mock { problems, score: mock.score(), tests: mock.tests() });
    Ok(MockStatus::new(&mock, Moment::now(), |task| {
        let report = explain(&app, &mock, task)?;
        if let Some(hint) = report.cause() {
            record(history::Event::Cause { problem: task.problem.clone(), hint });
        }
        (context.listener)(Event::Explained(Box::new(report.clone())));
        Some(report)
    }))
}

fn explain(app: &App, mock: &Mock, task: &Task) -> Option<Report> {
    let entry = task.counted().filter(|entry| entry.verdict != Verdict::Accepted)?;
    let submission = Submission {
        file: mock::snapshots(&app.home, mock.number).join(&entry.snapshot),
        problem: Some(task.problem.clone()),
        language: Some(entry.language.clone()),
        function: entry.function.clone(),
        stdio: entry.stdio,
        ..Submission::default()
    };
    let root = Some(if mock.root.is_dir() { &mock.root } else { &app.workspace.root }.clone());
    let context = Context { root, ..app.context.clone() };
    Some(with_resolved(&context, &submission, Work::Submit { seed: entry.seed }, judge))
}

impl MockStatus {
    fn new(mock: &Mock, now: Moment, report: impl Fn(&Task) -> Option<Report>) -> Self {
        let status = |task: &Task| TaskStatus {
            problem: task.problem.clone(),
            title: task.title.clone(),
            difficulty: task.difficulty,
            file: shown(&task.file),
            verdict: task.counted().map(|entry| entry.verdict),
            score: task.score(),
            tests: task.tests(),
            slipped: task.counted().is_some_and(|entry| {
                entry.verdict != Verdict::Accepted && entry.tests.is_some_and(TestCount::is_full)
            }),
            submits: task.entries.len(),
            spent: mock.spent_on(task),
            report: report(task),
        };
        Self {
            number: mock.number,
            state: mock.phase(now),
            folder: shown(&mock.folder),
            seed: mock.seed,
            started_at_ms: mock.started_at,
            deadline_ms: mock.deadline,
            used: mock.used(now),
            left: mock.left(now),
            score: mock.score(),
            tests: mock.tests(),
            problems: mock.tasks.iter().map(status).collect(),
        }
    }

    pub fn length(&self) -> Duration {
        self.deadline_ms.since(self.started_at_ms)
    }
}
