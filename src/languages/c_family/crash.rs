//! Reads what `runtime/crash.c`, the C library and the sanitizers say about a crash.

use super::diagnostics::user_file;
use super::edits::{OWN_PREFIX, SOLUTION};
use crate::languages::{Crash, Source};

const MAX_FRAMES: usize = 5;

/// What glibc says before it aborts on a damaged heap.
const HEAP_DAMAGE: [&str; 7] =
    ["free():", "malloc():", "realloc():", "double free", "corrupted ", "munmap_chunk", "malloc.c:"];

pub fn explain(stderr: &str, source: &Source) -> Crash {
    let lines: Vec<_> = stderr.lines().filter(|line| !line.is_empty()).collect();
    let is_out_of_memory = |line: &&str| line.starts_with("SUMMARY: AddressSanitizer: out-of-memory");
    if lines.last() == Some(&"judge-out-of-memory") || lines.iter().any(is_out_of_memory) {
        return Crash::OutOfMemory;
    }
    let Some((reason, frames)) = reported(&lines).or_else(|| sanitized(&lines)) else {
        return Crash::Error(String::new());
    };
    let place = |frame: &str| {
        let (path, line) = frame.rsplit_once(':').filter(|(_, line)| *line != "0")?;
        Some(format!("{}:{line}", user_file(path, source)?.as_ref().unwrap_or(&source.name)))
    };
    let places: Vec<_> = frames.into_iter().filter_map(place).collect();
    let mut text = reason.replace(SOLUTION, &source.name).replace(OWN_PREFIX, "");
    for (index, place) in
        places.iter().enumerate().filter(|(index, place)| !places[..*index].contains(place)).take(MAX_FRAMES)
    {
        text += &format!("\n  {} {place}", if index == 0 { "at" } else { "called from" });
    }
    Crash::Error(text)
}

pub fn is_reported(stderr: &str) -> bool {
    stderr.contains("\njudge-crash ")
        || stderr.contains("ERROR: AddressSanitizer")
        || stderr.contains(": runtime error: ")
}

pub fn without_report(prints: &[u8]) -> Vec<u8> {
    const OWN_LINES: [&str; 3] = ["judge-crash ", "judge-frame ", "judge-out-of-memory"];
    let mut kept = Vec::new();
    let mut in_sanitizer_report = false;
    for line in prints.split_inclusive(|&byte| byte == b'\n') {
        let text = String::from_utf8_lossy(line);
        in_sanitizer_report |= text.starts_with("AddressSanitizer:")
            || text.contains(": runtime error: ")
            || text.trim_end() == "=".repeat(65);
        if text.starts_with("judge-crash ") || text.starts_with("judge-out-of-memory") {
            // The runtime starts a line of its own first.
            kept.pop_if(|last| *last == b'\n');
        }
        let is_own = OWN_LINES.iter().any(|start| text.starts_with(start)) || text.contains(SOLUTION);
        if !is_own && !in_sanitizer_report {
            kept.extend_from_slice(line);
        }
        in_sanitizer_report &= !text.ends_with("==ABORTING\n");
    }
    kept
}

/// The reason and the frames, each `path:line`, from the judge's own handler.
fn reported<'a>(lines: &[&'a str]) -> Option<(String, Vec<&'a str>)> {
    let start = lines.iter().rposition(|line| line.starts_with("judge-crash "))?;
    let before = start.checked_sub(1).map_or("", |index| lines[index]);
    let reason = match &lines[start]["judge-crash ".len()..] {
        reason if !reason.starts_with("aborted") => reason.to_owned(),
        _ if HEAP_DAMAGE.iter().any(|words| before.contains(words)) => {
            format!("the heap is damaged, by an earlier write out of range or a second free ({before})")
        }
        reason => match before.find("Assertion ") {
            Some(at) => before[at..].to_owned(),
            None => failed_check(&lines[..start]).unwrap_or_else(|| reason.to_owned()),
        },
    };
    Some((reason, lines[start..].iter().filter_map(|line| line.strip_prefix("judge-frame ")).collect()))
}

/// What the library says under `_GLIBCXX_DEBUG`, which it wraps over several lines.
fn failed_check(lines: &[&str]) -> Option<String> {
    let end = lines.iter().rposition(|line| line.starts_with("Objects involved in the operation"))?;
    let start = lines[..end].iter().rposition(|line| line.starts_with("Error: "))?;
    let words: Vec<_> = lines[start..end].iter().flat_map(|line| line.split_whitespace()).skip(1).collect();
    Some(words.join(" "))
}

fn sanitized<'a>(lines: &[&'a str]) -> Option<(String, Vec<&'a str>)> {
    let without_column = |place: &'a str| match place.rsplit_once(':') {
        Some((rest, _)) if rest.contains(':') => rest,
        _ => place,
    };
    if let Some((place, reason)) = lines.iter().find_map(|line| line.split_once(": runtime error: ")) {
        return Some((reason.to_owned(), vec![without_column(place)]));
    }
    let start = lines.iter().position(|line| line.contains("ERROR: AddressSanitizer: "))?;
    let kind = lines[start].split_once("AddressSanitizer: ")?.1.split(" on ").next()?.replace('-', " ");
    let is_frame = |line: &&&str| line.trim_start().starts_with('#');
    let frames = lines[start..].iter().skip_while(|line| !is_frame(line)).take_while(is_frame);
    let assertion =
        lines[..start].iter().rev().find_map(|line| line.find("Assertion ").map(|at| &line[at..]));
    let reason = assertion.map_or(kind, str::to_owned);
    Some((reason, frames.filter_map(|frame| frame.rsplit(' ').next()).map(without_column).collect()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn explained(stderr: &str) -> Crash {
        explain(stderr, &crate::languages::testing::source("/home/a.c", ""))
    }

    #[test]
    fn only_the_users_frames_are_shown_and_each_once() {
        let frames = ["/c/judge-solution:3", "/home/b.h:7", "/c/judge-solution:3", "/c/judge-driver:9"];
        let stderr =
            format!("noise\njudge-crash stack overflow\njudge-frame {}\n", frames.join("\njudge-frame "));
        assert_eq!(
            explained(&stderr),
            Crash::Error("stack overflow\n  at a.c:3\n  called from b.h:7".into())
        );
    }

    #[test]
    fn the_report_is_not_among_the_users_prints() {
        assert_eq!(without_report(b"a\n\njudge-crash aborted\njudge-frame /c/b.h:1\nb"), b"a\nb");
    }

    #[test]
    fn a_sanitizers_report_is_cut_to_its_kind_and_place() {
        let stderr = "==1==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x1\nREAD of size 4\n    \
                      #0 0x5 in f /c/judge-solution:4:2\n\nallocated here:\n    #0 0x6 in f /c/judge-solution:2\n";
        assert_eq!(explained(stderr), Crash::Error("heap buffer overflow\n  at a.c:4".into()));
    }
}
