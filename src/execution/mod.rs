//! Builds a file and gets answers from it. Nothing here knows a problem.

pub mod build;
pub mod solver;
