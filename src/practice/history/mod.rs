//! What the user has started and submitted: a file of JSON lines that is only ever appended to.

mod lines;
mod progress;
mod record;
mod review;
pub mod sources;
mod stats;

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, BufReader, Write};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

pub use progress::Progress;
pub use record::{Event, Moment, Record, Submit};
pub use review::Effort;
pub use stats::{Share, Stats};

use crate::model::{Verdict, units};
use crate::problems::Summary;
use crate::system::{Home, storage};
use stats::Counts;

/// The history summed up. Its size does not grow with the number of submits.
#[derive(Default)]
pub struct History {
    progress: HashMap<String, Progress>,
    last_language: Option<String>,
    counts: Counts,
    /// What could not be read, if anything.
    pub warning: Option<String>,
}

impl History {
    /// Whatever can be read. No command fails for want of a history.
    pub fn read(home: &Home) -> Self {
        let (history, warning) = fold(home, Self::add);
        Self { warning, ..history }
    }

    /// The language in which the user last worked.
    pub fn last_language(&self) -> Option<&str> {
        self.last_language.as_deref()
    }

    pub fn progress(&self, id: &str) -> Progress {
        self.progress.get(id).copied().unwrap_or_default()
    }

    pub fn with_progress<'a>(&self, problems: &'a [Summary]) -> Vec<(&'a Summary, Progress)> {
        problems.iter().map(|problem| (problem, self.progress(&problem.id))).collect()
    }

    pub fn stats(&self, problems: &[Summary], is_secret: impl Fn(&str) -> bool) -> Stats {
        Stats::new(&self.counts, &self.with_progress(problems), is_secret)
    }

    fn add(&mut self, record: Record) {
        progress::add(&mut self.progress, &record);
        self.counts.add(&record);
        if let Event::Start { language, .. } | Event::Submit(Submit { language, .. }) = record.event {
            self.last_language = Some(language);
        }
    }
}

/// What `keep` makes of the submits that got a verdict, oldest first, and what could not be read. It is given each
/// one's number, from 1.
pub fn submits<T>(
    home: &Home,
    keep: impl Fn(usize, Moment, Submit) -> Option<T>,
) -> (Vec<T>, Option<String>) {
    let ((_, kept), warning) = fold(home, |(count, kept): &mut (usize, Vec<T>), record| match record.event {
        Event::Submit(submit) if submit.verdict != Verdict::Error => {
            *count += 1;
            kept.extend(keep(*count, record.at, submit));
        }
        _ => {}
    });
    (kept, warning)
}

fn fold<T: Default>(home: &Home, add: impl Fn(&mut T, Record)) -> (T, Option<String>) {
    let (path, name) = (path(home), storage::shown(&path(home)));
    if !path.exists() {
        return Default::default();
    }
    // Opening a pipe would wait for ever.
    let open = || if path.is_file() { File::open(&path) } else { Err(io::Error::other("it is no file")) };
    match open().and_then(|file| lines::fold(BufReader::new(file), add)) {
        Ok((sum, 0)) => (sum, None),
        Ok((sum, newer)) => {
            let lines = units::counted(newer, "line");
            (sum, Some(format!("left out {lines} of {name} that this judge cannot read; upgrade oa-judge")))
        }
        Err(error) => (T::default(), Some(format!("no history: cannot read {name}: {error}"))),
    }
}

/// Adds an event that happens now. The error is worded as a warning.
pub fn append(home: &Home, event: Event) -> Result<()> {
    let path = path(home);
    let line = lines::line(&Record { at: Moment::now(), event })?;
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
    use std::time::Duration;

    use super::*;

    #[test]
    fn time_to_solve_leaves_out_breaks_and_whatever_follows_the_first_pass() {
        let (history, _) = lines::fold(io::Cursor::new(lines::STORED), History::add).unwrap();
        let progress = |id| history.progress(id);
        assert_eq!(progress("knight").time_to_solve, Some(Duration::from_secs(15 * 60)));
        assert_eq!(progress("knight").submits, 4);
        assert!(!progress("knight-bishop").solved && progress("other").last_touched.is_none());
    }
}
