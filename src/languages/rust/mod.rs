//! Rust: the user's file is the crate's root, with a prelude and a driver appended to it.

mod build;
mod crate_root;
mod crates;
mod debugger;
mod diagnostics;
mod driver;
mod export;
mod local_files;
mod outline;
mod rand;
#[cfg(test)]
mod tests;

use super::diagnostics::before_report;
use super::starter::snake_case;
use super::{Language, StackDump, Starter};

const STARTER: &str = concat!(include_str!("given.rs.j2"), include_str!("starter.rs.j2"));

pub const RUST: Language = Language {
    name: "rust",
    has_debug_checks: true,
    extensions: &["rs"],
    programs: &["rustc", "cc"],
    install: "Install Rust with rustup (https://rustup.rs).",
    memory_allowance: 8 << 20,
    probe: build::probe,
    build: build::build,
    outline: outline::outline,
    local_files: |source, _| local_files::find(source),
    explain_crash: |stderr, _| diagnostics::explain_crash(stderr),
    without_crash_report: |prints| before_report(prints, &["\nthread '", "memory allocation of "]),
    stack_dump: Some(StackDump { signal: libc::SIGQUIT, before_line: |source| format!("{}:", source.name) }),
    // There the linker sets its size.
    has_own_stack: cfg!(target_os = "macos"),
    starter: Some(Starter {
        name: snake_case,
        ..Starter::new(STARTER, KEYWORDS, |ty| outline::TYPES.spell(ty))
    }),
    debuggers: debugger::DEBUGGERS,
    exporter: Some(export::EXPORTER),
    ..Language::DEFAULT
};

const KEYWORDS: &str = "abstract as async await become box break const continue do dyn else enum extern false final fn \
    for gen if impl in let loop macro match mod move mut override priv pub ref return static struct trait true try \
    type typeof unsafe unsized use virtual where while yield crate self super";
