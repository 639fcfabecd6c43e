//! What `run`, `submit` and `stress` have in common: review a file, and print how it went.

use super::flags::Global;
use crate::report::{Terminal, json};
use crate::review::{self, Report, Request};
use crate::session::{Options, Session};

/// A file that has been judged, with what is still to be printed of it.
pub struct Judged {
    pub report: Report,
    terminal: Option<Terminal>,
}

/// `is_live`: print as things happen. It is false where several files are judged at once.
pub fn judge(request: &Request, options: &Options, json: bool, is_live: bool) -> Judged {
    let terminal = (!json).then(|| Terminal::new(is_live));
    let listen = |step: review::Step| terminal.as_ref().map_or((), |terminal| terminal.listen(step));
    let report = match Session::open(options, Some(&request.file)) {
        Ok(session) => review::review(&session, request, &listen),
        Err(error) => Report::error(request, &error),
    };
    Judged { report, terminal }
}

/// Judges one file before the user's eyes.
pub fn judge_and_print(request: &Request, global: &Global) -> Report {
    judge(request, &global.options(), global.json, true).print()
}

impl Judged {
    pub fn without_review(report: Report, json: bool) -> Self {
        Self { report, terminal: (!json).then(|| Terminal::new(false)) }
    }

    pub fn print(self) -> Report {
        match self.terminal {
            Some(terminal) => terminal.finish(&self.report),
            None => json::print(&json::report(&self.report)),
        }
        self.report
    }
}
