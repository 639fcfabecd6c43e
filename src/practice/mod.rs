//! Attempts, the history and mocks. Nothing here prints.

pub mod attempt;
pub mod file_watcher;
pub mod history;
pub mod last;
pub mod mock;
pub mod next;

pub use history::{History, Moment};
