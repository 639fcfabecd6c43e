//! Grading, stress, diagnosis, checking and profiling. Nothing here prints, or knows of mocks.

pub mod assessment;
mod batch;
pub mod calibrate;
pub mod check;
pub mod diagnose;
mod failure;
#[cfg(test)]
mod fake;
mod found;
pub mod grade;
mod group;
mod memo;
mod policy;
pub mod profile;
pub mod programs;
mod run_group;
mod search;
pub mod stress;
mod suite;
mod tally;
mod thrift;

pub use failure::Failure;
pub use group::Group;
pub use programs::Programs;
pub use suite::Suite;

/// Told what happens, as it happens and from any thread.
pub type Listener<'a, Event> = &'a (dyn Fn(Event) + Sync);
