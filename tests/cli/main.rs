//! Tests of the `judge` binary, as a user or a script would run it.

mod bundled;
mod cache;
mod cases;
mod check;
mod chess;
mod cleanup;
mod confinement;
mod conformance;
mod docs;
mod grading;
mod history;
mod import;
mod layers;
mod misbehaving;
mod mock;
mod new;
mod profile;
mod releases;
mod start;
mod stdio;
mod stress;
mod sums;
mod support;
mod verdicts;
mod watch;
