//! JavaScript on Node, and all that TypeScript shares with it. See `docs/languages/javascript.md`.

mod build;
mod export;
mod functions;
mod libraries;
mod outline;
mod rewrite;
mod statements;
mod types;

pub(super) use build::{build_code, node, probe, runtime};
pub(super) use export::TYPESCRIPT_EXPORTER;
pub(super) use types::spell;

use super::debugger::Debugger;
use super::{Language, StackDump, Starter, scripting};

const STARTER: &str = concat!(include_str!("given.js.j2"), include_str!("starter.js.j2"));

pub const JAVASCRIPT: Language = Language {
    name: "javascript",
    extensions: &["js", "mjs", "cjs"],
    programs: build::PROGRAMS,
    install: "Install Node 18 or later, as with `apt install nodejs` or `brew install node`.",
    time_factor: 2.0,
    memory_allowance: 128 << 20,
    probe,
    libraries: libraries::find,
    build: |job| build_code(job, &job.source.text),
    outline: outline::outline,
    explain_crash: |stderr, _| scripting::explain_crash(stderr, OUT_OF_MEMORY),
    stack_dump: Some(StackDump { signal: libc::SIGINT, before_line: |source| format!("{}:", source.name) }),
    starter: Some(Starter::new(STARTER, KEYWORDS, |ty| spell(ty, "character", ""))),
    debuggers: &[INSPECTOR],
    exporter: Some(export::EXPORTER),
    ..scripting::SHARED
};

/// The runtime sets the first breakpoint.
const INSPECTOR: Debugger = Debugger {
    name: "node inspect",
    install: "a whole Node, which has an inspector",
    help: "next, step, exec X, list(5), sb(LINE), cont, backtrace; .exit to leave",
    find: |toolchain| Some(toolchain.program.clone()),
    start: |node, session| {
        let node = node.env("NODE_INSPECT_RESUME_ON_START", "1");
        Ok(node.args(["inspect", "--port=0"]).args(&session.command.arguments))
    },
};

const OUT_OF_MEMORY: &[&str] =
    &["heap out of memory", "allocation failed", "JavaScript invalid size error", "process out of memory"];

pub(super) const KEYWORDS: &str = "arguments await break case catch class const continue debugger default \
    do else enum eval export extends false finally for function if implements import in instanceof interface \
    let new null package private protected public return static super switch this throw true try typeof var \
    void while with yield";
