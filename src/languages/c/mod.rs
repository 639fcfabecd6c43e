//! C, through GCC or Clang.

mod build;
mod driver;
mod export;
mod outline;

use super::c_family::probe::{self, Requirements};
use super::{Language, Starter, c_family};

const STARTER: &str = concat!(include_str!("given.c.j2"), include_str!("starter.c.j2"));

pub const C: Language = Language {
    name: "c",
    extensions: &["c"],
    programs: PROGRAMS,
    install: "Install gcc or clang: `apt install gcc`, or `xcode-select --install` on macOS.",
    probe: |probe| probe::probe(probe, &REQUIREMENTS),
    other_programs: |toolchain| probe::other_vendor(toolchain, PROGRAMS),
    libraries: c_family::uthash::find,
    build: build::build,
    outline: outline::outline,
    starter: Some(Starter::new(STARTER, KEYWORDS, driver::spell)),
    exporter: Some(export::EXPORTER),
    ..c_family::SHARED
};

#[rustfmt::skip]
const PROGRAMS: &[&str] = &[
    "gcc", "clang", "gcc-16", "gcc-15", "gcc-14", "gcc-13", "gcc-12", "gcc-11", "gcc-10", "clang-22",
    "clang-21", "clang-20", "clang-19", "clang-18", "clang-17", "clang-16", "clang-15", "clang-14", "cc",
];

// C23 rejects habits that sites accept, such as `int compare()`, so it is only a second try.
const REQUIREMENTS: Requirements = Requirements {
    programs: PROGRAMS,
    language: "c",
    standards: &["gnu17", "gnu11"],
    feature: None,
    trial: "#include <stdio.h>\nint main(void) { return puts(\"\"); }",
};

const KEYWORDS: &str = "auto bool break case char const continue default do double else enum extern false float \
    for goto if inline int long register restrict return short signed sizeof static struct switch true union \
    unsigned void volatile while";
