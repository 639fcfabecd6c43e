//! The table that ends the grading of several files.

use std::time::Duration;

use super::screen::page;
use super::widest;
use crate::app::{Report, Subject};
use crate::judging::grade::Totals;
use crate::model::text::{BAD, BOLD, DIM, GOOD, PLAIN, Page};
use crate::model::{Verdict, units};

/// The width of the table beside its files and problems.
const OTHER_COLUMNS: usize = 36;

/// What is kept of a report, whose inputs may be large, until all files are done.
pub struct Row {
    pub subject: Subject,
    pub verdict: Verdict,
    pub totals: Totals,
    /// What went wrong, in a few lines.
    pub detail: String,
    /// The wall time that the file took.
    pub took: Duration,
}

impl Row {
    pub fn new(report: &Report, took: Duration) -> Self {
        let detail = [
            report.failure.as_ref().map(|explained| explained.failure.describe()),
            report.message.clone(),
            report.hint.as_ref().map(|hint| hint.text.clone()),
            report.failure.as_ref().and_then(|explained| explained.replay.clone()),
        ];
        let detail = detail.into_iter().flatten().collect::<Vec<_>>().join("\n");
        Self { subject: report.subject.clone(), verdict: report.verdict, totals: report.totals, detail, took }
    }

    pub fn problem(&self) -> &str {
        self.subject.problem.as_deref().unwrap_or_default()
    }
}

/// One line a file, and a count.
pub fn table(rows: &[Row]) -> Page {
    let mut page = page();
    let files = widest(rows.iter().map(|row| &row.subject.file)).max("file".len());
    let problems = widest(rows.iter().flat_map(|row| &row.subject.problem)).max("problem".len());
    // A file's path usually names its problem, so that column gives way on a narrow terminal.
    let fits = page.width.is_none_or(|room| files + problems + OTHER_COLUMNS <= room);
    let problem = |id: &str| if fits { format!("{id:problems$}  ") } else { String::new() };
    page.line(DIM, format!("  {:files$}  {}{:13}  score  slowest", "file", problem("problem"), "verdict"));
    for row in rows {
        let (sign, style) = if row.verdict == Verdict::Accepted { ('✓', GOOD) } else { ('✗', BAD) };
        let slowest = if row.totals.total == 0 { String::new() } else { units::duration(row.totals.slowest) };
        page.put(style, format!("{sign} "))
            .put(PLAIN, format!("{:files$}  {}", row.subject.file, problem(row.problem())));
        page.put(style, format!("{:13}", row.verdict))
            .line(PLAIN, format!("  {:>5}  {slowest}", row.totals.score).trim_end());
    }
    let accepted = rows.iter().filter(|row| row.verdict == Verdict::Accepted).count();
    page.end().line(BOLD, format!("{accepted} of {} accepted.", units::counted(rows.len() as u64, "file")));
    page
}
