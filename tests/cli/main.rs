//! Tests of the `judge` binary, as a user or a script would run it.

mod conformance;
mod support;
