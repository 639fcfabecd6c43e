//! Puts Go's compile errors and a program's crash report in the user's terms.

use anyhow::anyhow;

use super::unit::{MAIN_FILE, directive_name};
use crate::languages::diagnostics::clipped;
use crate::languages::members::Member;
use crate::languages::{BuildError, Crash, Job, Source};

const SHOWN_LINES: usize = 12;

pub const REPORT_OPENINGS: &[&str] =
    &["panic: ", "fatal error: ", "runtime: goroutine stack exceeds", "runtime: out of memory"];

/// What an older compiler says of something newer, with the minor version that brought it.
const NEWER: [(&str, u32); 10] = [
    ("cannot range over", 22),
    ("undefined: slices.Concat", 22),
    ("undefined: cmp.Or", 22),
    ("math/rand/v2 is not in", 22),
    ("package iter is not in", 23),
    ("undefined: slices.Backward", 23),
    ("undefined: slices.Repeat", 23),
    ("undefined: slices.Sorted", 23),
    ("undefined: maps.", 23),
    ("undefined: strings.SplitSeq", 24),
];

/// Decides whose fault a failed build is.
pub fn build_error(job: &Job, called: &[Member], stderr: &str) -> BuildError {
    let (source, version) = (job.source, &job.toolchain.version);
    let place = format!("{}:", directive_name(source));
    let mut own = Vec::new();
    let mut is_own = false;
    for line in stderr.lines() {
        if !line.starts_with('\t') {
            is_own = line.contains(&place);
        }
        let from_name = line.find(&place).filter(|_| !line.starts_with('\t')).map_or(line, |at| &line[at..]);
        own.extend(is_own.then(|| clipped(without_search_path(from_name))));
    }
    let shown = own[..own.len().min(SHOWN_LINES)].join("\n");
    let is_newer = |(words, since): &(&str, u32)| job.toolchain.release < *since && shown.contains(words);
    let generated =
        stderr.lines().find(|line| line.contains(MAIN_FILE)).and_then(|line| line.split_once(": "));
    match (generated, called.first()) {
        _ if NEWER.iter().any(is_newer) => source.needs(&format!("a newer Go than {version}:\n{shown}")),
        _ if !own.is_empty() => BuildError::Compile(shown),
        (Some((_, reason)), Some(member)) => member.mismatch(reason),
        _ => anyhow!("go build failed: {}", clipped(stderr.trim())).into(),
    }
}

fn without_search_path(line: &str) -> &str {
    line.split_once(" (/")
        .filter(|(message, _)| message.ends_with("is not in std"))
        .map_or(line, |(message, _)| message)
}

pub fn explain_crash(stderr: &str, source: &Source) -> Crash {
    let start = ["fatal error: ", "panic: "].iter().filter_map(|words| stderr.rfind(words)).max();
    let Some(report) = start.map(|start| &stderr[start..]) else { return Crash::Error(String::new()) };
    let headline = report.lines().next().unwrap_or_default();
    if headline.starts_with("fatal")
        && (headline.contains("out of memory") || headline.contains("cannot allocate"))
    {
        return Crash::OutOfMemory;
    }
    let place = format!("{}:", directive_name(source));
    let frame = |(call, at): (&str, &str)| {
        let function = call.strip_prefix("main.")?.rsplit_once('(')?.0;
        let line = at.split_once(&place)?.1.split(' ').next()?;
        Some(format!("at {function} ({place}{line})"))
    };
    Crash::with_frames(headline, report.lines().zip(report.lines().skip(1)).filter_map(frame).collect())
}
