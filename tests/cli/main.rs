//! Tests of the `judge` binary, as a user or a script would run it.

mod cleanup;
mod confinement;
mod conformance;
mod misbehaving;
mod support;
