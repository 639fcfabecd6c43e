//! Attempts, the history and mocks. Nothing here prints.

pub mod attempt;
pub mod history;
pub mod mock;
pub mod watch;
