//! Asks a program that is out of time where it is, just before it is killed.

use std::io;
use std::os::fd::AsFd;
use std::time::{Duration, Instant};

use super::{Excerpt, Launcher, Pipe, wait_for};

/// How long a runtime may take to answer. Most need a few milliseconds.
const PATIENCE: Duration = Duration::from_secs(1);

/// How long the rest of an answer may take, once a useful part has come.
const LAST_WORDS: Duration = Duration::from_millis(10);

impl Launcher {
    /// What the program writes to `err` after the signal of its `stack_request`, if it has one. Nothing from
    /// here on counts as its prints. It must be killed next, though it may have ended.
    pub fn ask_for_stack(&self, out: &Pipe, err: &Pipe) -> io::Result<String> {
        let Some(request) = &self.stack_request else { return Ok(String::new()) };
        self.signal(request.signal)?;
        let (mut answer, mut deadline) = (Excerpt::new(64 << 10, 64 << 10), Instant::now() + PATIENCE);
        let mut useful = None;
        loop {
            let left = deadline.saturating_duration_since(Instant::now());
            let [has_ended, _, has_written] =
                wait_for([self.as_fd(), out.reader(), err.reader()], None, left)?;
            out.drain(|_| {})?;
            err.drain(|bytes| answer.push(bytes))?;
            // A program that floods stderr may push the answer out again.
            if let Some(text) =
                has_written.then(|| answer.ending()).filter(|text| (request.is_answered)(text))
            {
                deadline = deadline.min(Instant::now() + LAST_WORDS);
                useful = Some(text);
            }
            if has_ended || left.is_zero() {
                return Ok(useful.unwrap_or_default());
            }
        }
    }
}
