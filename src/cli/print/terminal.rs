//! The report of one file as it unfolds.

use std::io::IsTerminal;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::closing::{closing, proof};
use super::failure;
use super::page::{BAD, BOLD, DIM, GOOD, PLAIN, Page, escaped};
use crate::judging::grade::{Event, GroupResult, Status};
use crate::judging::review::{Report, Step, Work};
use crate::model::units;
use crate::model::verdict::Verdict;

/// Work shorter than this shows no progress bar, so that a quick run does not flicker.
pub(super) const PATIENCE: Duration = Duration::from_millis(150);

pub struct Terminal(Mutex<State>);

struct State {
    page: Page,
    /// Whether to print as things happen, or all at the end and under the file's name.
    is_live: bool,
    bar: Option<ProgressBar>,
    group_started: Instant,
    name_width: usize,
    count_width: usize,
    last_group: String,
    time_limit: Duration,
    has_heading: bool,
    has_verdict: bool,
    is_stress: bool,
}

impl Terminal {
    pub fn new(is_live: bool) -> Self {
        Self(Mutex::new(State {
            page: Page::default(),
            is_live,
            bar: None,
            group_started: Instant::now(),
            name_width: 0,
            count_width: 0,
            last_group: String::new(),
            time_limit: Duration::ZERO,
            has_heading: false,
            has_verdict: false,
            is_stress: false,
        }))
    }

    pub fn listen(&self, step: Step) {
        let state = &mut *self.0.lock().expect("no holder panics");
        match step {
            Step::Building => state.busy("building"),
            Step::Built(report) => state.heading(report),
            Step::Grading(Event::Planned(groups)) => state.plan(groups),
            Step::Grading(Event::Progress { group, done, total }) => state.progress(group, done, total),
            Step::Grading(Event::GroupDone(group)) => state.group(group),
            Step::Grading(Event::Shrinking) => state.busy("looking for a smaller input"),
            Step::Judged(report) => {
                state.verdict(report);
                if report.grading.failure.is_some() {
                    state.busy("looking for the cause");
                }
            }
        }
    }

    /// Prints whatever is left to say.
    pub fn finish(self, report: &Report) {
        let mut state = self.0.into_inner().expect("no holder panics");
        if report.verdict == Verdict::CompileError || !state.is_live {
            state.heading(report);
        }
        if !state.has_verdict {
            state.verdict(report);
        }
        closing(&mut state.page, report);
        let error = report.message.as_ref().filter(|_| report.verdict == Verdict::Error);
        if state.is_live {
            state.flush();
            error.inspect(|message| Page::default().error(message).eprint());
        } else {
            error.inspect(|message| _ = state.page.error(message));
            state.page.end().print();
        }
    }
}

impl State {
    fn flush(&mut self) {
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
        if self.is_live {
            self.page.print();
        }
    }

    fn show_bar(&mut self, template: &str, message: &str, total: Option<u64>) -> Option<&ProgressBar> {
        self.flush();
        let style = ProgressStyle::with_template(template)
            .ok()
            .filter(|_| self.is_live && std::io::stderr().is_terminal())?;
        let bar = total.map_or_else(ProgressBar::no_length, ProgressBar::new);
        let bar = bar.with_style(style.progress_chars("━╸─")).with_message(escaped(message));
        bar.enable_steady_tick(PATIENCE);
        Some(self.bar.insert(bar))
    }

    fn busy(&mut self, doing: &str) {
        self.show_bar("  {spinner} {msg}", doing, None);
    }

    fn heading(&mut self, report: &Report) {
        if std::mem::replace(&mut self.has_heading, true) {
            return;
        }
        self.time_limit = report.limits.map_or(Duration::ZERO, |limits| limits.time);
        self.is_stress = matches!(report.request.work, Work::Stress { .. });
        let problem = report.problem.as_ref().filter(|problem| !problem.is_unnamed());
        let file = (!self.is_live || problem.is_none()).then(|| report.request.file.display().to_string());
        let called = report
            .entry
            .as_deref()
            .or((report.limits.is_some() && report.message.is_none()).then_some("stdin/stdout"));
        let parts = [file.as_deref(), problem.map(|problem| problem.id.as_str()), report.language, called];
        self.page.line(BOLD, parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")).end();
        self.flush();
    }

    fn plan(&mut self, groups: &[GroupResult]) {
        self.name_width = groups.iter().map(|group| group.name.chars().count()).max().unwrap_or(0);
        let digits =
            groups.iter().filter(|_| !self.is_stress).map(|group| group.total.to_string().len()).max();
        self.count_width = (2 * digits.unwrap_or(0) + 1).max("skipped".len());
        self.last_group = groups.last().map(|group| group.name.clone()).unwrap_or_default();
    }

    fn progress(&mut self, group: &str, done: u64, total: Option<u64>) {
        if done == 0 {
            self.flush();
            self.group_started = Instant::now();
        }
        let elapsed = self.group_started.elapsed();
        let rate =
            if self.is_stress { format!("{}/s", units::count(rate(done, elapsed))) } else { String::new() };
        let template = match total {
            Some(_) => "  {spinner} {msg}  {bar:24} {human_pos}/{human_len}  {prefix}",
            None => "  {spinner} {msg}  {human_pos}  {prefix}",
        };
        if self.bar.is_none() {
            self.show_bar(template, group, total);
        }
        if let Some(bar) = &self.bar {
            bar.set_prefix(rate);
            bar.set_position(done);
        }
    }

    fn group(&mut self, group: &GroupResult) {
        let (sign, style, count) = match group.status {
            Status::Passed if group.is_hidden => ('✓', GOOD, "passed".to_owned()),
            Status::Failed if group.is_hidden => ('✗', BAD, "failed".to_owned()),
            Status::Passed => ('✓', GOOD, format!("{}/{}", group.passed, group.total)),
            Status::Failed => ('✗', BAD, format!("{}/{}", group.passed, group.total)),
            Status::Skipped => ('-', DIM, "skipped".to_owned()),
        };
        let mut remarks = Vec::new();
        remarks.extend(group.points.map(|points| format!("{points} points")));
        remarks.extend(group.sampled_from.map(|whole| format!("sampled from {}", units::count(whole))));
        remarks.extend(group.was_ended.then(|| "ended by the failure".to_owned()));
        if self.is_stress {
            remarks.push(format!("{}/s", units::count(rate(group.total, self.group_started.elapsed()))));
        }
        if group.status == Status::Passed
            && !group.is_hidden
            && (group.name == self.last_group || group.slowest > self.time_limit / 4)
        {
            remarks.push(format!(
                "slowest {} of {}",
                units::duration(group.slowest),
                units::duration(self.time_limit)
            ));
            remarks.push(units::size(group.peak_memory));
        }
        let Self { name_width, count_width, .. } = *self;
        self.page
            .put(style, format!("  {sign} "))
            .put(PLAIN, format!("{:name_width$}  {count:>count_width$}", group.name));
        if !remarks.is_empty() {
            self.page.put(PLAIN, "   ").flow(DIM, 6, &remarks.join(" · "));
        }
        self.page.end();
        self.flush();
    }

    fn verdict(&mut self, report: &Report) {
        self.has_verdict = true;
        let Some(problem) = &report.problem else { return };
        let page = &mut self.page;
        if !report.grading.groups.is_empty() {
            page.end();
        }
        for shown in &report.shown {
            failure::shown(page, problem, shown);
            page.end();
        }
        match (report.verdict, &report.grading.failure) {
            (_, Some(failed)) => failure::failure(page, problem, failed),
            (Verdict::Accepted, _) => _ = page.put(GOOD, "Accepted. ").flow(PLAIN, 0, &proof(report)).end(),
            (Verdict::CompileError, _) => {
                _ = page.line(BAD, "Compile error.").block(
                    PLAIN,
                    2,
                    report.message.as_deref().unwrap_or_default(),
                    50,
                )
            }
            (Verdict::Error, _) => {}
            (verdict, None) => {
                page.put(BAD, failure::capitalized(&verdict.to_string())).line(PLAIN, " on a hidden case.");
            }
        }
        self.flush();
    }
}

fn rate(done: u64, elapsed: Duration) -> u64 {
    (done as f64 / elapsed.as_secs_f64().max(1e-3)) as u64
}
