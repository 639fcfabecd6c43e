//! `judge submit`.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Instant;

use anyhow::{Result, ensure};

use super::Code;
use super::flags::{Global, Solution};
use super::judging::{Judged, judge, remember};
use crate::cli::print::{self as report, Row, junit};
use crate::judging::review::{Report, Request, Work};
use crate::model::verdict::Verdict;
use crate::problems::Folder;
use crate::problems::session::{Options, Session};
use crate::system::parallel;
use crate::system::storage;

/// Folders that hold code, but none of the user's solutions.
const NOT_SOLUTIONS: [&str; 3] = ["problems", "target", "node_modules"];

#[derive(clap::Args)]
pub struct Arguments {
    /// Solutions, or folders of them
    #[arg(required = true, value_name = "FILE")]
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

pub fn run(arguments: &Arguments, global: &Global) -> Result<Code> {
    let request =
        |file: &Path| arguments.solution.request(file, Work::Submit { seed: arguments.seed }, global);
    let mut requests = Vec::new();
    for path in &arguments.paths {
        match if path.is_dir() { solutions_in(path, global) } else { Ok(vec![path.clone()]) } {
            Ok(files) => requests.extend(files.iter().map(|file| (request(file), None))),
            Err(error) => requests.push((request(path), Some(error))),
        }
    }
    let is_several = requests.len() > 1 || arguments.paths[0].is_dir();
    let rows = grade(&requests, global, is_several);
    if is_several && !global.json {
        report::table(&rows);
    }
    if let Some(path) = &arguments.junit {
        storage::write_atomically(path, junit::document(&rows).as_bytes())?;
    }
    Ok(rows.iter().map(|row| row.verdict.exit_code()).max().unwrap_or(Verdict::Error.exit_code()))
}

/// Grades side by side, and prints in the order given. A request may come with the error that it already is.
fn grade(requests: &[(Request, Option<anyhow::Error>)], global: &Global, is_several: bool) -> Vec<Row> {
    let jobs = global.options().jobs();
    let options = Options { jobs: NonZero::new((jobs / requests.len()).max(1)), ..global.options() };
    let waiting = Mutex::new((0, BTreeMap::<usize, Judged>::new()));
    let numbered: Vec<_> = requests.iter().enumerate().collect();
    parallel::map(jobs, &numbered, |&(number, (request, error))| {
        let started = Instant::now();
        let mut judged = match error {
            Some(error) => Judged::without_review(Report::error(request, error), global.json),
            None => judge(request, &options, global.json, !is_several),
        };
        remember(&mut judged.report);
        let row = Row::new(&judged.report, started.elapsed());
        let (next, finished) = &mut *waiting.lock().expect("no holder panics");
        finished.insert(number, judged);
        while let Some(judged) = finished.remove(next) {
            *next += 1;
            // The table says all there is to say of a clean pass.
            let is_clean =
                judged.report.verdict == Verdict::Accepted && judged.report.grading.warnings.is_empty();
            if global.json || !is_several || !is_clean || judged.report.listed_only.is_some() {
                judged.print();
            }
        }
        row
    })
}

fn solutions_in(folder: &Path, global: &Global) -> Result<Vec<PathBuf>> {
    let session = Session::open(&global.options(), Some(&folder.join("any")))?;
    let mut files = Folder::Disk(folder.to_owned()).files("")?;
    files.retain(|file| {
        session.settings.language_of(file).is_ok()
            && !file.iter().any(|part| NOT_SOLUTIONS.iter().any(|name| part == *name))
    });
    ensure!(!files.is_empty(), "{} holds no solution in a known language; name a file", folder.display());
    Ok(files.into_iter().map(|file| folder.join(file)).collect())
}
