//! `judge submit`.

use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::Result;

use super::flags::{Solution, warn_of_unread_stdin};
use super::output::{Code, Output};
use super::print::screen::Print;
use super::print::table::{Row, table};
use super::print::{junit, report};
use crate::app::{self, Context, Mode, Report, Submission};
use crate::model::Verdict;
use crate::system::storage;

#[derive(clap::Args)]
pub struct Arguments {
    /// Solutions, folders of them, or problems' ids for your attempts [default: the last that you worked on]
    #[arg(value_name = "FILE")]
    paths: Vec<PathBuf>,
    /// Generate other cases than the usual ones
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Also write a JUnit XML report
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    #[command(flatten)]
    solution: Solution,
}

pub fn run(
    Arguments { paths, seed, junit, solution }: Arguments,
    context: &Context,
    output: &Output,
) -> Result<Code> {
    let (like, started, mut rows) = (Submission::from(solution), Instant::now(), Vec::new());
    let first = paths.first().map(PathBuf::as_path);
    if paths.len() <= 1 && !first.is_some_and(Path::is_dir) {
        let report = match app::locate(context, first, &like) {
            Ok(submission) => warn_of_unread_stdin(app::submit(context, &submission, seed)),
            Err(error) => Report::unjudged(first.unwrap_or(Path::new("")), Mode::Submit, error),
        };
        output.report(&report);
        rows.push(Row::new(&report, started.elapsed()));
    } else {
        app::submit_all(context, &paths, &like, seed, |report, took| {
            rows.push(Row::new(&report, took));
            // The table says all there is to say of a clean pass.
            if output.json
                || report.verdict != Verdict::Accepted
                || !report.warnings.is_empty()
                || report.totals.unchecked > 0
            {
                output.print(&report, |page, report| *page = report::whole(report));
            }
        });
        if !output.json {
            table(&rows).print();
        }
    }
    if let Some(path) = &junit {
        storage::write_atomically(path, junit::document(&rows).as_bytes())?;
    }
    Ok(rows.iter().map(|row| row.verdict.exit_code()).max().unwrap_or(Verdict::Error.exit_code()))
}
