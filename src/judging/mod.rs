//! Grading, stress, diagnosis, checking and profiling. Nothing here prints, or knows of mocks.

pub mod calibrate;
pub mod check;
pub mod diagnose;
pub mod grade;
pub mod jury;
pub mod profile;
pub mod review;
pub mod stress;
