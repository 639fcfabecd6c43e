//! What the user has started and submitted: a file of JSON lines that is only ever appended to.

mod progress;
mod record;
mod review;
pub mod sources;
mod stats;

use std::fs::File;
use std::io::{self, Write};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

pub use progress::Progress;
pub use record::{Event, Moment, Record, Submit};
pub use review::Effort;
pub use stats::{Share, Stats};

use crate::model::Verdict;
use crate::model::units::{self, GIB};
use crate::system::{Home, storage};

/// Rises only when an old field changes its meaning. New fields and events need no new format.
const FORMAT: u32 = 1;

#[derive(Default)]
pub struct History {
    /// Oldest first.
    pub records: Vec<Record>,
    /// What could not be read, if anything.
    pub warning: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Line<T> {
    format: u32,
    #[serde(flatten)]
    record: T,
}

impl History {
    /// Whatever can be read. No command fails for want of a history.
    pub fn read(home: &Home) -> Self {
        let path = path(home);
        if !path.exists() {
            return Self::default();
        }
        match storage::read_bytes(&path, GIB) {
            Ok(bytes) => Self::parse(&bytes, &storage::shown(&path)),
            Err(error) => Self { records: Vec::new(), warning: Some(format!("no history: {error:#}")) },
        }
    }

    fn parse(bytes: &[u8], name: &str) -> Self {
        let (mut records, mut newer) = (Vec::new(), 0);
        for line in bytes.split(|&byte| byte == b'\n') {
            match serde_json::from_slice::<Line<Record>>(line) {
                Ok(Line { format: ..=FORMAT, record }) => records.push(record),
                // What is left of a write that was cut short is not worth a word on every command.
                _ => newer += u64::from(serde_json::from_slice::<Line<()>>(line).is_ok()),
            }
        }
        records.sort_by_key(|record| record.at);
        let lines = units::counted(newer, "line");
        let warning = format!("left out {lines} of {name} that this judge cannot read; upgrade oa-judge");
        Self { records, warning: (newer > 0).then_some(warning) }
    }

    /// The language in which the user last worked.
    pub fn last_language(&self) -> Option<&str> {
        self.records.iter().rev().find_map(|record| match &record.event {
            Event::Start { language, .. } | Event::Submit(Submit { language, .. }) => Some(language.as_str()),
            Event::Cause { .. } | Event::Hint { .. } | Event::Reveal { .. } | Event::Mock { .. } => None,
        })
    }

    /// The submits that got a verdict, oldest first.
    pub fn submits(&self) -> impl DoubleEndedIterator<Item = (Moment, &Submit)> + Clone {
        self.records.iter().filter_map(|record| match &record.event {
            Event::Submit(submit) if submit.verdict != Verdict::Error => Some((record.at, submit)),
            _ => None,
        })
    }
}

/// Adds an event that happens now. The error is worded as a warning.
pub fn append(home: &Home, event: Event) -> Result<()> {
    let path = path(home);
    let line = serde_json::to_string(&Line { format: FORMAT, record: Record { at: Moment::now(), event } })?;
    std::fs::create_dir_all(&home.data).and_then(|()| append_line(&path, &line)).with_context(|| {
        format!("this is not in your history; check the permissions and the free space of {}", path.display())
    })
}

fn path(home: &Home) -> PathBuf {
    home.data.join("history.jsonl")
}

fn append_line(path: &Path, line: &str) -> io::Result<()> {
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    file.lock()?;
    let mut last = [b'\n'];
    if let Some(offset) = file.metadata()?.len().checked_sub(1) {
        file.read_exact_at(&mut last, offset)?;
    }
    // A torn line must not take this one with it.
    let lead = if last == [b'\n'] { "" } else { "\n" };
    file.write_all(format!("{lead}{line}\n").as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    const STORED: &str = include_str!("../../../tests/fixtures/stored/history-1.jsonl");

    #[test]
    fn format_one_is_read_and_written_as_it_always_was() {
        let history = History::parse(STORED.as_bytes(), "h");
        let write = |record| serde_json::to_string(&Line { format: FORMAT, record }).unwrap() + "\n";
        assert_eq!(history.records.iter().map(write).collect::<String>(), STORED);
        assert_eq!(history.warning, None);
    }

    #[test]
    fn a_file_cut_at_any_byte_keeps_its_whole_lines() {
        for end in 0..STORED.len() {
            let kept = &STORED.as_bytes()[..end];
            let history = History::parse(kept, "h");
            let whole = kept.iter().filter(|&&byte| byte == b'}').count();
            assert_eq!((history.records.len(), history.warning), (whole, None), "{end}");
        }
    }

    #[test]
    fn unknown_fields_are_ignored_and_newer_lines_are_counted() {
        let lines = br#"{"format":1,"at_ms":1,"event":"start","problem":"a","language":"c","mood":[1]}
{"format":2,"at_ms":2,"event":"start","problem":"b","language":"go"}
{"format":1,"at_ms":3,"event":"novel"}"#;
        let history = History::parse(lines, "h");
        assert_eq!((history.records.len(), history.last_language()), (1, Some("c")));
        assert!(history.warning.unwrap().starts_with("left out 2 lines of h"));
    }
}
