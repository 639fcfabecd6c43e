//! C++, through GCC or Clang.

mod arrays;
mod build;
mod driver;
mod export;
mod outline;
mod prelude;
mod recursion;

use super::c_family::probe::{self, Requirements};
use super::{Language, Starter, c_family};

const STARTER: &str = concat!(include_str!("given.cpp.j2"), include_str!("starter.cpp.j2"));

pub const CPP: Language = Language {
    name: "cpp",
    extensions: &["cpp", "cc", "cxx", "c++"],
    programs: PROGRAMS,
    install: "Install g++ or clang++: `apt install g++`, or `xcode-select --install` on macOS.",
    probe: |probe| probe::probe(probe, &REQUIREMENTS),
    other_programs: |toolchain| probe::other_vendor(toolchain, PROGRAMS),
    build: build::build,
    outline: outline::outline,
    starter: Some(Starter::new(STARTER, KEYWORDS, driver::spell)),
    exporter: Some(export::EXPORTER),
    ..c_family::SHARED
};

#[rustfmt::skip]
const PROGRAMS: &[&str] = &[
    "g++", "clang++", "g++-16", "g++-15", "g++-14", "g++-13", "g++-12", "g++-11", "g++-10", "clang++-22",
    "clang++-21", "clang++-20", "clang++-19", "clang++-18", "clang++-17", "clang++-16", "clang++-15",
    "clang++-14", "c++",
];

const REQUIREMENTS: Requirements = Requirements {
    programs: PROGRAMS,
    language: "c++",
    standards: &["gnu++2b", "gnu++2a", "gnu++17"],
    feature: Some((build::EXPLICIT_THIS, "auto itself = [](this auto&& self) {};")),
    trial: include_str!("trial.cpp"),
};

const KEYWORDS: &str = "and auto bool break case catch char class concept const continue default delete do double \
    else enum explicit export extern false float for friend goto if inline int long namespace new not operator or \
    private protected public register requires return short signed sizeof static struct switch template this throw \
    true try union unsigned using virtual void volatile while xor";
