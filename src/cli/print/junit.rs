//! A JUnit XML report, with one test case a file.

use std::fmt::Write;

use super::table::Row;
use crate::model::Verdict;
use crate::model::text::escaped;

pub fn document(rows: &[Row]) -> String {
    let count = |code: u8| rows.iter().filter(|row| row.verdict.exit_code() == code).count();
    let seconds: f64 = rows.iter().map(|row| row.took.as_secs_f64()).sum();
    let totals = format!(
        r#"name="oa-judge" tests="{}" failures="{}" errors="{}" time="{seconds:.3}""#,
        rows.len(),
        count(1),
        count(2)
    );
    let mut xml = format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {totals}>\n  <testsuite {totals}>\n"
    );
    for row in rows {
        let (file, problem, seconds) = (text(&row.subject.file), text(row.problem()), row.took.as_secs_f64());
        let _ = write!(xml, r#"    <testcase name="{file}" classname="{problem}" time="{seconds:.3}""#);
        let _ = match (row.verdict, text(&row.detail)) {
            (Verdict::Accepted, _) => writeln!(xml, "/>"),
            (verdict, detail) => {
                let tag = if verdict == Verdict::Error { "error" } else { "failure" };
                writeln!(
                    xml,
                    ">\n      <{tag} type=\"{verdict}\" message=\"{verdict}\">{detail}</{tag}>\n    </testcase>"
                )
            }
        };
    }
    xml + "  </testsuite>\n</testsuites>\n"
}

/// XML 1.0 has no way to write most control characters, so they are spelled out.
fn text(raw: &str) -> String {
    let spelled = escaped(raw).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    spelled.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
