//! C++, through GCC or Clang.

mod arrays;
mod build;
mod driver;
mod outline;
mod prelude;
mod recursion;
mod starter;

use super::Descriptor;
use super::c_family::Dialect;
use super::c_family::probe::Requirements;

pub static CPP: Dialect = Dialect {
    descriptor: DESCRIPTOR,
    requirements: REQUIREMENTS,
    outline: outline::outline,
    build: build::build,
    starter: starter::starter,
};

/// The toolchain's fact that it has C++23's `this auto`.
const EXPLICIT_THIS: &str = "explicit_this";

#[rustfmt::skip]
const PROGRAMS: &[&str] = &[
    "g++", "clang++", "g++-16", "g++-15", "g++-14", "g++-13", "g++-12", "g++-11", "g++-10", "clang++-22",
    "clang++-21", "clang++-20", "clang++-19", "clang++-18", "clang++-17", "clang++-16", "clang++-15",
    "clang++-14", "c++",
];

const DESCRIPTOR: Descriptor = Descriptor {
    name: "cpp",
    extensions: &["cpp", "cc", "cxx", "c++"],
    programs: PROGRAMS,
    install: "Install g++ or clang++: `apt install g++`, or `xcode-select --install` on macOS.",
    time_factor: 1.0,
    memory_allowance: 0,
    line_comment: "//",
};

const REQUIREMENTS: Requirements = Requirements {
    programs: PROGRAMS,
    language: "c++",
    standards: &["gnu++2b", "gnu++2a", "gnu++17"],
    feature: Some((EXPLICIT_THIS, "auto itself = [](this auto&& self) {};")),
    trial: include_str!("trial.cpp"),
};
