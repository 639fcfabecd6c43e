//! What the languages share in rewording compile errors and crash reports.

pub const SHOWN_FRAMES: usize = 6;
pub const SHOWN_ERRORS: usize = 5;
const LINE_CHARS: usize = 300;

/// Why a process died, as its runtime told it on stderr.
#[derive(Debug, PartialEq, Eq)]
pub enum Crash {
    OutOfMemory,
    /// The error with the user's file and line, and no driver frames. Empty if stderr says nothing.
    Error(String),
    /// The file needs what this machine lacks, such as a library, so there is no verdict. The text says how to get it.
    Unsupported(String),
}

impl Crash {
    /// An error, and under it the first of the user's frames. A recursion shows as one.
    pub fn with_frames(headline: &str, mut frames: Vec<String>) -> Self {
        frames.dedup();
        let shown = frames.iter().take(SHOWN_FRAMES).map(|frame| format!("\n  {frame}"));
        Self::Error(clipped(headline) + &shown.collect::<String>())
    }
}

pub fn clipped(line: &str) -> String {
    line.chars().take(LINE_CHARS).collect()
}

/// A line of source, and under it a mark after its first `before` characters. A long line is not shown.
pub fn marked_line(line: &str, before: usize) -> Option<String> {
    let indent = line.chars().take(before).map(|c| if c == '\t' { c } else { ' ' });
    (line.len() <= LINE_CHARS).then(|| format!("{line}\n{}^", indent.collect::<String>()))
}

/// What was printed before a crash report, which begins with one of `openings`.
pub fn before_report(prints: &[u8], openings: &[&str]) -> Vec<u8> {
    let last = |words: &&str| prints.windows(words.len()).rposition(|part| part == words.as_bytes());
    prints[..openings.iter().filter_map(last).min().unwrap_or(prints.len())].to_vec()
}
