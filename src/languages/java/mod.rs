//! Java: only the user's file is compiled, and one precompiled driver calls it by reflection. Kotlin builds on it.

pub(super) mod additions;
mod build;
pub(super) mod debugger;
pub(super) mod diagnostics;
pub(super) mod export;
pub(super) mod outline;
pub(super) mod runtime;
#[cfg(test)]
mod tests;
pub(super) mod unit;

use super::diagnostics::before_report;
use super::{Language, StackDump, Starter};

const STARTER: &str = concat!(include_str!("given.java.j2"), include_str!("starter.java.j2"));

pub const JAVA: Language = Language {
    name: "java",
    extensions: &["java"],
    programs: &["javac"],
    install: "Install a JDK, 11 or later, such as Debian's default-jdk or Homebrew's openjdk.",
    time_factor: 2.0,
    memory_allowance: 96 << 20,
    probe: runtime::probe,
    build: build::build,
    outline: outline::outline,
    explain_crash: diagnostics::explain_crash,
    tells_of_crash: |stderr| stderr.contains("Exception in thread "),
    without_crash_report: |prints| before_report(prints, &["Exception in thread \""]),
    stack_dump: Some(StackDump { signal: libc::SIGQUIT, before_line: |source| format!("({}:", source.name) }),
    has_own_stack: true,
    starter: Some(Starter::new(STARTER, KEYWORDS, |ty| outline::TYPES.spell(ty))),
    debuggers: &[debugger::JDB],
    exporter: Some(export::EXPORTER),
    ..Language::DEFAULT
};

const KEYWORDS: &str = "abstract assert boolean break byte case catch char class const continue default do double else \
    enum extends false final finally float for goto if implements import instanceof int interface long native new null \
    package private protected public return short static super switch synchronized this throw throws transient true \
    try void volatile while";
