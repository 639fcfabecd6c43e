//! Ruby. See `docs/languages/ruby.md`.

mod build;
mod export;
mod outline;
mod tokens;
mod types;

use super::debugger::Debugger;
use super::starter::snake_case;
use super::{Language, StackDump, Starter, scripting};

const STARTER: &str = concat!(include_str!("given.rb.j2"), include_str!("starter.rb.j2"));

pub const RUBY: Language = Language {
    name: "ruby",
    extensions: &["rb"],
    programs: build::PROGRAMS,
    install: "Install Ruby 2.6 or later, as with `apt install ruby` or `brew install ruby`.",
    time_factor: 5.0,
    memory_allowance: 128 << 20,
    line_comment: "#",
    probe: build::probe,
    libraries: build::libraries,
    build: build::build,
    outline: outline::outline,
    local_files: |source, _| build::local_files(source),
    explain_crash: |stderr, _| scripting::explain_crash(stderr, &["failed to allocate memory"]),
    stack_dump: Some(StackDump { signal: libc::SIGQUIT, before_line: |source| format!("{}:", source.name) }),
    starter: Some(Starter {
        name: snake_case,
        ..Starter::new(STARTER, tokens::KEYWORDS, |ty| types::TYPES.spell(ty))
    }),
    debuggers: &[RDBG],
    exporter: Some(export::EXPORTER),
    ..scripting::SHARED
};

/// The runtime starts it.
const RDBG: Debugger = Debugger {
    name: "rdbg",
    install: "the debug gem (`gem install debug`)",
    help: "next, step, p X, info locals, break LINE, continue, backtrace; quit to leave",
    find: |toolchain| (toolchain.fact("has_debugger") == "true").then(|| toolchain.program.clone()),
    start: |ruby, session| {
        let line = session.stop.map_or_else(String::new, |function| function.line.to_string());
        Ok(ruby.env("JUDGE_LINE", line).args(&session.command.arguments))
    },
};
