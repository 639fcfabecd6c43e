//! A timed assessment. Its state is one file, so its clock needs no process.

mod choice;
mod snapshot;
mod state;
mod store;

pub use choice::{MockOptions, Preset};
pub use state::{Entry, Mock, Phase, Receipt, Task};
pub use store::{begin, finish, hand_in, hold_open, latest, snapshots};
