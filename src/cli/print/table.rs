//! The table that ends the grading of several files.

use std::time::Duration;

use super::page::{BAD, BOLD, DIM, GOOD, PLAIN, Page};
use crate::judging::review::Report;
use crate::model::units;
use crate::model::verdict::Verdict;

/// The width of the table beside its files and problems.
const OTHER_COLUMNS: usize = 36;

/// What is kept of a report, whose inputs may be large, until all files are done.
pub struct Row {
    pub file: String,
    pub problem: String,
    pub verdict: Verdict,
    pub score: u8,
    pub cases: u64,
    pub slowest: Duration,
    /// What went wrong, in a few lines.
    pub detail: String,
    /// The wall time that the file took.
    pub took: Duration,
}

impl Row {
    pub fn new(report: &Report, took: Duration) -> Self {
        let failure = report.grading.failure.as_ref().zip(report.problem.as_ref());
        let described = failure.map(|(failure, problem)| failure.describe(&problem.interface));
        let detail = [
            described,
            report.message.clone(),
            report.hint.as_ref().map(|hint| hint.text.clone()),
            report.replay.clone(),
        ];
        Self {
            file: report.request.file.display().to_string(),
            problem: report.problem.as_ref().map(|problem| problem.id.clone()).unwrap_or_default(),
            verdict: report.verdict,
            score: report.grading.score(),
            cases: report.grading.total(),
            slowest: report.grading.slowest(),
            detail: detail.into_iter().flatten().collect::<Vec<_>>().join("\n"),
            took,
        }
    }
}

/// One line a file, and a count.
pub fn table(rows: &[Row]) {
    let mut page = Page::default();
    let width = |cell: fn(&Row) -> &str, heading: &str| {
        rows.iter().map(cell).chain([heading]).map(|text| text.chars().count()).max().unwrap_or(0)
    };
    let (files, problems) = (width(|row| &row.file, "file"), width(|row| &row.problem, "problem"));
    // A file's path usually names its problem, so that column gives way on a narrow terminal.
    let fits = Page::width().is_none_or(|room| files + problems + OTHER_COLUMNS <= room);
    let problem = |id: &str| if fits { format!("{id:problems$}  ") } else { String::new() };
    page.line(DIM, format!("  {:files$}  {}{:13}  score  slowest", "file", problem("problem"), "verdict"));
    for row in rows {
        let (sign, style) = if row.verdict == Verdict::Accepted { ('✓', GOOD) } else { ('✗', BAD) };
        let slowest = if row.cases == 0 { String::new() } else { units::duration(row.slowest) };
        page.put(style, format!("{sign} "))
            .put(PLAIN, format!("{:files$}  {}", row.file, problem(&row.problem)));
        page.put(style, format!("{:13}", row.verdict))
            .line(PLAIN, format!("  {:>5}  {slowest}", row.score).trim_end());
    }
    let accepted = rows.iter().filter(|row| row.verdict == Verdict::Accepted).count();
    page.end()
        .line(BOLD, format!("{accepted} of {} accepted.", units::counted(rows.len() as u64, "file")))
        .print();
}
