//! Processes, confinement, storage and cancellation. Nothing here knows a language or a problem.

mod cancel;
pub mod parallel;
pub mod process;
pub mod storage;

pub use cancel::Cancel;
