//! `judge watch`.

use std::path::PathBuf;

use anyhow::Result;

use super::flags::{Global, Solution};
use super::judging::{judge, remember};
use super::{Code, DONE};
use crate::cli::print::{DIM, Page, Spinner, has_reader};
use crate::judging::review::Work;
use crate::model::verdict::Verdict;
use crate::practice::history::Submit;
use crate::practice::watch::Watch;
use crate::problems::Typed;
use crate::problems::session::Session;

#[derive(clap::Args)]
pub struct Arguments {
    /// The solution
    file: PathBuf,
    #[command(flatten)]
    solution: Solution,
}

pub fn run(Arguments { file, solution }: &Arguments, global: &Global) -> Result<Code> {
    let (options, json) = (global.options(), global.json);
    let listed = solution.request(file, Work::Run { typed: Typed::default(), cases: None }, global);
    let full = solution.request(file, Work::Submit { seed: 0 }, global);
    let mut watch = Watch::new(file, listed.solution(&Session::open(&options, Some(file))?)?.1.clone());
    let say = |page: &mut Page| if json { *page = Page::default() } else { page.print() };
    let (mut saves, mut remembered) = (0_u64, None);
    while has_reader() {
        watch.next_save();
        saves += 1;
        say(Page::default().new_screen().line(DIM, format!("Run {saves} of {}", file.display())));

        let spinner = Spinner::new("running the listed cases", !json);
        let first = judge(&listed, &options, json, false);
        drop(spinner);
        // Only the full grading can tell whether an error of the listed cases, such as having none, matters.
        let goes_on = matches!(first.report.verdict, Verdict::Accepted | Verdict::Error);
        if !goes_on || (!json && !first.report.shown.is_empty()) {
            first.print();
        }
        if goes_on {
            if watch.is_behind() {
                continue;
            }
            let mut judged = judge(&full, &options, json, true);
            // Saving often is a habit, not a run of submits: only a new result is history.
            let result = Submit::of(&judged.report);
            if result != remembered {
                remember(&mut judged.report);
                remembered = result;
            }
            judged.print();
            say(Page::default().end());
        }
        say(Page::default().line(DIM, "Waiting for the next save. Ctrl-C ends the watch."));
    }
    Ok(DONE)
}
