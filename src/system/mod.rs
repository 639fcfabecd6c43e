//! Processes, confinement, storage and cancellation. Nothing here knows a language or a problem.

mod allocator;
mod cancel;
pub mod memory;
pub mod parallel;
mod pool;
pub mod process;
pub mod storage;

pub use cancel::{Cancel, Cancelled};
pub use pool::Pool;
pub use process::{Command, Exit, Finished, Limits, Protections};
pub use storage::{Cache, Document, FileError, Home, Key};
