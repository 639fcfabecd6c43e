//! Where a command's events and results go: to a person at a terminal, or to a program as JSON.

use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::Serialize;

use super::print::live::Live;
use super::print::report;
use super::print::screen::{self, Print, page, print_json};
use crate::app::{Clock, Event, Report};
use crate::model::text::{DIM, NOTICE, Page};
use crate::model::{Verdict, units};
use crate::practice::mock::Phase;
use crate::system::Cancel;

/// The exit code of a command that ran to its end.
pub type Code = u8;
pub const DONE: Code = 0;

#[derive(Default)]
pub struct Output {
    pub json: bool,
    pub cancel: Cancel,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    live: Live,
    /// Kept for the end, where a long list cannot scroll them away.
    warnings: Vec<String>,
    /// Whether a watch is between two runs.
    is_waiting: bool,
    clock: Option<Clock>,
}

impl State {
    /// A run has the last line for its progress, so the clock shows only between runs.
    fn show_clock(&mut self) {
        let Some(clock) = self.clock.as_ref().filter(|_| self.is_waiting) else { return };
        let time = match clock.state {
            Phase::Running => format!("{} left", units::clock(clock.left)),
            Phase::TimeUp => "time is up".to_owned(),
            Phase::Finished => "finished".to_owned(),
        };
        self.live.status(&format!("Mock {} · {time}", clock.mock), clock.is_near_end);
    }
}

impl Output {
    pub fn new(json: bool) -> Self {
        Self { json, ..Self::default() }
    }

    pub fn print<T: Serialize>(&self, value: &T, write: impl FnOnce(&mut Page, &T)) -> Code {
        if self.json {
            print_json(value);
        } else {
            let mut page = page();
            write(&mut page, value);
            self.state().live.hide_bar();
            page.print();
        }
        DONE
    }

    /// Ends the report that the events have begun.
    pub fn report(&self, report: &Report) -> Code {
        if self.json {
            print_json(report)
        } else {
            std::mem::take(&mut self.state().live).finish(report)
        }
        report.verdict.exit_code()
    }

    pub fn listen(&self, event: Event) {
        match event {
            Event::Warning(text) => self.state().warnings.push(text),
            Event::Saved(..) | Event::Waiting if !screen::has_reader() => self.cancel.cancel(),
            Event::Graded(report) if self.json => print_json(&report),
            Event::Tried(report) if self.json && report.verdict != Verdict::Accepted => print_json(&report),
            _ if self.json => {}
            Event::Busy(doing) => self.state().live.busy(&doing),
            Event::Note(text) => {
                self.state().live.hide_bar();
                page().line(DIM, text).eprint();
            }
            Event::Built(subject) => self.state().live.built(*subject),
            Event::Grading(event) => self.state().live.grading(event),
            Event::Judged(report) => self.state().live.judged(&report),
            Event::Saved(count, file) => {
                let mut state = self.state();
                (state.live, state.is_waiting) = (Live::default(), false);
                screen::clear();
                page().line(DIM, format!("Run {count} of {file}")).print();
            }
            Event::Tried(report) => _ = self.print(&report, |page, report| *page = report::whole(report)),
            Event::Graded(report) | Event::Explained(report) => {
                self.report(&report);
                page().end().print();
            }
            Event::Waiting => {
                let mut state = self.state();
                page().line(DIM, "Waiting for the next save. Ctrl-C ends the watch.").print();
                state.is_waiting = true;
                state.show_clock();
            }
            Event::Clock(clock) => {
                let mut state = self.state();
                if let Some(notice) = &clock.notice {
                    state.live.hide_bar();
                    page().line(NOTICE, notice).print();
                    screen::ring();
                }
                state.clock = Some(clock);
                state.show_clock();
            }
        }
    }

    pub fn finish(&self) {
        let State { live, warnings, .. } = std::mem::take(&mut *self.state());
        drop(live);
        warnings.iter().for_each(|warning| page().warning(warning).eprint());
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
