//! What `run`, `submit` and `stress` have in common: review a file, and print how it went.

use super::flags::Global;
use crate::cli::print::{self as report, Terminal, json};
use crate::judging::review::{self, Report, Request};
use crate::practice::history::{self, Event, Submit};
use crate::practice::mock::{self, Receipt};
use crate::problems::session::{Options, Session};
use crate::system::storage::Home;

/// A file that has been judged, with what is still to be printed of it.
pub struct Judged {
    pub report: Report,
    receipt: Option<Receipt>,
    terminal: Option<Terminal>,
}

/// `is_live`: print as things happen. It is false where several files are judged at once.
pub fn judge(request: &Request, options: &Options, json: bool, is_live: bool) -> Judged {
    let terminal = (!json).then(|| Terminal::new(is_live));
    let listen = |step: review::Step| terminal.as_ref().map_or((), |terminal| terminal.listen(step));
    let (report, receipt) = match Session::open(options, Some(&request.file)) {
        Ok(session) => mock::review(&session, request, &listen),
        Err(error) => (Report::error(request, &error), None),
    };
    Judged { report, receipt, terminal }
}

/// Adds a submit to the history. Failing to is only a warning in its report.
pub fn remember(report: &mut Report) {
    let Some(submit) = Submit::of(report) else { return };
    if let Err(error) = Home::find().and_then(|home| history::append(&home, Event::Submit(submit))) {
        report.grading.warnings.push(format!("{error:#}"));
    }
}

/// Judges one file before the user's eyes.
pub fn judge_and_print(request: &Request, global: &Global) -> Report {
    judge(request, &global.options(), global.json, true).print()
}

impl Judged {
    pub fn without_review(report: Report, json: bool) -> Self {
        Self { report, receipt: None, terminal: (!json).then(|| Terminal::new(false)) }
    }

    pub fn print(self) -> Report {
        match self.terminal {
            Some(terminal) => {
                terminal.finish(&self.report);
                if let Some(receipt) = &self.receipt {
                    report::mock::receipt(receipt, self.report.grading.score()).print();
                }
            }
            None => {
                let mut line = json::report(&self.report);
                if let Some(receipt) = &self.receipt {
                    line["mock"] = report::mock::receipt_json(receipt);
                }
                json::print(&line);
            }
        }
        self.report
    }
}
