//! A line that says what the judge is busy with, until it is dropped.

use std::io::IsTerminal;

use indicatif::{ProgressBar, ProgressStyle};

use super::terminal::PATIENCE;

pub struct Spinner(ProgressBar);

impl Spinner {
    /// Shows nothing unless it is wanted and stderr is a terminal.
    pub fn new(doing: &'static str, is_wanted: bool) -> Self {
        let style = ProgressStyle::with_template("  {spinner} {msg}").ok();
        let Some(style) = style.filter(|_| is_wanted && std::io::stderr().is_terminal()) else {
            return Self(ProgressBar::hidden());
        };
        let bar = ProgressBar::no_length().with_style(style).with_message(doing);
        bar.enable_steady_tick(PATIENCE);
        Self(bar)
    }

    pub fn say(&self, doing: String) {
        self.0.set_message(doing);
    }
}

impl Drop for Spinner {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
