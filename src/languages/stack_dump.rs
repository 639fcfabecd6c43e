//! Asks a running solution where it is, by a signal that its runtime answers with its stack.

use std::path::Path;

use super::Source;
use super::diagnostics::clipped;

const SHOWN_LINES: usize = 3;

/// A table in a build's folder, for code that was converted: for each of its lines, the user's.
const ORIGINAL_LINES: &str = "original-lines.txt";

#[derive(Clone, Copy)]
pub struct StackDump {
    pub signal: i32,
    /// What the runtime writes to stderr before the number of a line in the user's file.
    pub before_line: fn(&Source) -> String,
}

impl StackDump {
    /// The user's lines in `dump`, innermost first.
    pub fn lines(&self, dump: &str, source: &Source) -> Vec<usize> {
        let mark = (self.before_line)(source);
        let number = |(at, _): (usize, &str)| {
            // `sort.go` is not the end of the library's `zsort.go`.
            let is_whole =
                !dump[..at].ends_with(char::is_alphanumeric) || !mark.starts_with(char::is_alphanumeric);
            let rest = &dump[at + mark.len()..];
            rest[..rest.find(|c: char| !c.is_ascii_digit())?]
                .parse()
                .ok()
                .filter(|line| is_whole && *line > 0)
        };
        dump.match_indices(&mark).filter_map(number).collect()
    }

    /// Those lines, quoted, as an addition to a message. `folder` is the build's.
    pub fn describe(&self, dump: &str, source: &Source, folder: &Path) -> String {
        let table = std::fs::read_to_string(folder.join(ORIGINAL_LINES)).ok();
        let original = |line: usize| match &table {
            Some(table) => table.lines().nth(line - 1)?.parse().ok(),
            None => Some(line),
        };
        let (mut text, mut shown) = (String::new(), Vec::new());
        for line in self.lines(dump, source).into_iter().filter_map(original) {
            let is_wanted = shown.len() < SHOWN_LINES && !shown.contains(&line);
            if let Some(code) = source.text.lines().nth(line.wrapping_sub(1)).filter(|_| is_wanted) {
                let lead = if shown.is_empty() { "stopped at" } else { "called from" };
                text += &format!("\n  {lead} {}:{line}: {}", source.name, clipped(code.trim()));
                shown.push(line);
            }
        }
        text
    }
}
