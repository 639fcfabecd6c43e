//! The report of one file as it unfolds, with a line that says what the judge is busy with.

use std::fmt::Write;
use std::io::IsTerminal;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressState, ProgressStyle};

use super::report::{self, Columns};
use super::screen::{Print, page};
use crate::app::{Mode, Report, Subject};
use crate::judging::grade::{Event, GroupResult, Status};
use crate::model::text::{Page, escaped};
use crate::model::{Verdict, units};

/// Work shorter than this shows no progress bar, so that a quick run does not flicker.
const PATIENCE: Duration = Duration::from_millis(150);

#[derive(Default)]
pub struct Live {
    bar: Option<ProgressBar>,
    subject: Option<Subject>,
    planned: Vec<GroupResult>,
    columns: Columns,
    /// The group under way, and when it began.
    group: Option<(usize, Instant)>,
    /// The first failure and its group. It stands below the bar until the verdict does.
    failing: Arc<OnceLock<(usize, String)>>,
    has_verdict: bool,
}

impl Live {
    pub fn busy(&mut self, doing: &str) {
        self.show_bar("  {spinner} {msg}", doing, None);
    }

    /// A line that stays below all else, and changes in place.
    pub fn status(&mut self, text: &str, is_urgent: bool) {
        let template = if is_urgent { "{msg:.yellow.bold}" } else { "{msg:.bold}" };
        match self.bar.as_ref().zip(ProgressStyle::with_template(template).ok()) {
            Some((bar, style)) => {
                bar.set_style(style);
                bar.set_message(escaped(text));
            }
            None => self.show_bar(template, text, None),
        }
    }

    pub fn built(&mut self, subject: Subject) {
        self.print(|page| report::heading(page, &subject, false, true));
        self.subject = Some(subject);
    }

    pub fn grading(&mut self, event: Event) {
        match event {
            Event::Planned(groups) => {
                self.columns =
                    self.subject.as_ref().map(|subject| Columns::new(subject, &groups)).unwrap_or_default();
                self.planned = groups;
            }
            Event::Progress { group, done, total } => self.progress(group, done, total),
            Event::Failing { group, text } => {
                let lines = Vec::from_iter(text.lines().map(escaped)).join("\n    ");
                _ = self.failing.set((group, format!("\n  So far: {lines}")));
            }
            Event::GroupDone(group) => {
                if group.status == Status::Passed
                    && self.failing.get().is_some_and(|it| it.0 == group.info.id)
                {
                    self.failing = Arc::default();
                }
                let mut line = page();
                self.columns.group(&mut line, &group, self.rate(group.total));
                self.print(|page| *page = line);
            }
            Event::Searching => self.busy("searching for harder cases"),
            Event::Shrinking => self.busy("looking for a smaller input"),
        }
    }

    pub fn judged(&mut self, report: &Report) {
        self.failing = Arc::default();
        if !std::mem::replace(&mut self.has_verdict, true) {
            self.print(|page| report::verdict(page, report));
        }
    }

    /// Prints whatever is left to say.
    pub fn finish(mut self, report: &Report) {
        if report.verdict == Verdict::CompileError {
            self.print(|page| report::heading(page, &report.subject, false, false));
        }
        self.judged(report);
        self.print(|page| report::closing(page, report));
        report
            .message
            .iter()
            .filter(|_| report.verdict == Verdict::Error)
            .for_each(|it| page().error(it).eprint());
    }

    pub fn hide_bar(&mut self) {
        self.bar.take().inspect(ProgressBar::finish_and_clear);
    }

    fn print(&mut self, write: impl FnOnce(&mut Page)) {
        let mut page = page();
        write(&mut page);
        self.hide_bar();
        page.print();
    }

    fn show_bar(&mut self, template: &str, message: &str, total: Option<u64>) {
        self.hide_bar();
        let style = ProgressStyle::with_template(&format!("{template}{{failing}}"));
        if let Some(style) = style.ok().filter(|_| std::io::stderr().is_terminal()) {
            let failing = self.failing.clone();
            let style = style.with_key("failing", move |_: &ProgressState, out: &mut dyn Write| {
                _ = out.write_str(failing.get().map_or("", |(_, text)| text));
            });
            let bar = total.map_or_else(ProgressBar::no_length, ProgressBar::new);
            let bar = bar.with_style(style.progress_chars("━╸─")).with_message(escaped(message));
            self.bar.insert(bar).enable_steady_tick(PATIENCE);
        }
    }

    fn progress(&mut self, group: usize, done: u64, total: Option<u64>) {
        if self.group.is_none_or(|(id, _)| id != group) {
            let template = match total {
                Some(_) => "  {spinner} {msg}  {bar:24} {human_pos}/{human_len}  {prefix}",
                None if self.planned[group].hidden => "  {spinner} running the hidden cases",
                None => "  {spinner} {msg}  {human_pos}  {prefix}",
            };
            self.group = Some((group, Instant::now()));
            self.show_bar(template, &self.planned[group].info.name.clone(), total);
        }
        if let Some(bar) = &self.bar {
            bar.set_prefix(self.rate(done).unwrap_or_default());
            bar.set_position(done);
        }
    }

    /// Inputs a second, which only a stress run shows.
    fn rate(&self, done: u64) -> Option<String> {
        let (_, started) =
            self.group.filter(|_| self.subject.as_ref().is_some_and(|it| it.mode == Mode::Stress))?;
        Some(format!("{}/s", units::count((done as f64 / started.elapsed().as_secs_f64().max(1e-3)) as u64)))
    }
}

impl Drop for Live {
    fn drop(&mut self) {
        self.hide_bar();
    }
}
