//! C#: Roslyn compiles only the user's file, and one precompiled driver calls it by reflection.

mod build;
mod diagnostics;
mod export;
mod outline;
mod prelude;
mod runtime;
#[cfg(test)]
mod tests;
mod tokens;

use super::diagnostics::before_report;
use super::{Language, StackDump, Starter, scripting};

const STARTER: &str = concat!(include_str!("given.cs.j2"), include_str!("starter.cs.j2"));

pub const CSHARP: Language = Language {
    name: "csharp",
    extensions: &["cs", "c#"],
    programs: &["dotnet"],
    install: "Install the .NET SDK, 6 or later (https://dot.net), and put `dotnet` on PATH.",
    time_factor: 2.0,
    memory_allowance: 64 << 20,
    has_debug_checks: true,
    probe: runtime::probe,
    build: build::build,
    outline: outline::outline,
    explain_crash: diagnostics::explain_crash,
    tells_of_crash: scripting::SHARED.tells_of_crash,
    without_crash_report: |prints| before_report(prints, &diagnostics::REPORT_OPENINGS),
    stack_dump: Some(StackDump {
        signal: libc::SIGQUIT,
        before_line: |source| format!("at {}:", source.name),
    }),
    has_own_stack: true,
    starter: Some(Starter::new(STARTER, KEYWORDS, |ty| outline::TYPES.spell(ty))),
    exporter: Some(export::EXPORTER),
    ..Language::DEFAULT
};

const KEYWORDS: &str = "abstract as base bool break byte case catch char checked class const continue decimal default \
    delegate do double else enum event explicit extern false finally fixed float for foreach goto if implicit in int \
    interface internal is lock long namespace new null object operator out override params private protected public \
    readonly ref return sbyte sealed short sizeof stackalloc static string struct switch this throw true try typeof uint \
    ulong unchecked unsafe ushort using virtual void volatile while";
