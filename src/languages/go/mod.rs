//! Go: the user's file becomes package `main`, beside a generated `main` that hands its functions to the driver.

mod build;
mod debugger;
mod diagnostics;
mod export;
mod gods;
mod outline;
#[cfg(test)]
mod tests;
mod unit;

use super::diagnostics::before_report;
use super::{Language, StackDump, Starter};

const STARTER: &str = concat!(include_str!("given.go.j2"), include_str!("starter.go.j2"));

pub const GO: Language = Language {
    name: "go",
    extensions: &["go"],
    programs: &["go"],
    install: "Install Go 1.21 or later (https://go.dev/dl), and put its bin folder on PATH.",
    time_factor: 1.5,
    memory_allowance: 32 << 20,
    probe: build::probe,
    libraries: gods::find,
    build: build::build,
    outline: outline::outline,
    explain_crash: diagnostics::explain_crash,
    tells_of_crash: |stderr| stderr.contains("\ngoroutine "),
    without_crash_report: |prints| before_report(prints, diagnostics::REPORT_OPENINGS),
    stack_dump: Some(StackDump {
        signal: libc::SIGQUIT,
        before_line: |source| format!("{}:", unit::directive_name(source)),
    }),
    has_own_stack: true,
    starter: Some(Starter::new(STARTER, KEYWORDS, |ty| outline::TYPES.spell(ty))),
    debuggers: debugger::DEBUGGERS,
    exporter: Some(export::EXPORTER),
    ..Language::DEFAULT
};

const KEYWORDS: &str = "break case chan const continue default defer else fallthrough for func go goto if import init \
    interface map package panic range return select struct switch this type var";
