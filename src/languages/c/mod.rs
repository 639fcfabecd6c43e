//! C, through GCC or Clang.

mod build;
mod driver;
mod outline;
mod starter;

use super::Descriptor;
use super::c_family::Dialect;
use super::c_family::probe::Requirements;

pub static C: Dialect = Dialect {
    descriptor: DESCRIPTOR,
    requirements: REQUIREMENTS,
    outline: outline::outline,
    build: build::build,
    starter: starter::starter,
};

#[rustfmt::skip]
const PROGRAMS: &[&str] = &[
    "gcc", "clang", "gcc-16", "gcc-15", "gcc-14", "gcc-13", "gcc-12", "gcc-11", "gcc-10", "clang-22",
    "clang-21", "clang-20", "clang-19", "clang-18", "clang-17", "clang-16", "clang-15", "clang-14", "cc",
];

const DESCRIPTOR: Descriptor = Descriptor {
    name: "c",
    extensions: &["c"],
    programs: PROGRAMS,
    install: "Install gcc or clang: `apt install gcc`, or `xcode-select --install` on macOS.",
    time_factor: 1.0,
    memory_allowance: 0,
    line_comment: "//",
};

// C23 rejects habits that sites accept, such as `int compare()`, so it is only a second try.
const REQUIREMENTS: Requirements = Requirements {
    programs: PROGRAMS,
    language: "c",
    standards: &["gnu17", "gnu11"],
    feature: None,
    trial: "#include <stdio.h>\nint main(void) { return puts(\"\"); }",
};
