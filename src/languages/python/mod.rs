//! Python, on CPython or PyPy. See `docs/languages/python.md`.

mod build;
mod export;
mod libraries;
mod lines;
mod outline;
mod types;

use super::debugger::Debugger;
use super::{Language, StackDump, Starter, scripting};

const STARTER: &str = concat!(include_str!("given.py.j2"), include_str!("starter.py.j2"));

pub const PYTHON: Language = Language {
    name: "python",
    extensions: &["py", "py3"],
    programs: build::PROGRAMS,
    install: "Install Python 3.9 or later, as with `apt install python3` or `brew install python`.",
    time_factor: 5.0,
    memory_allowance: 64 << 20,
    line_comment: "#",
    probe: |probe| build::probe(probe, build::PROGRAMS),
    libraries: libraries::find,
    build: build::build,
    outline: outline::outline,
    local_files: |source, _| build::local_modules(source),
    explain_crash: |stderr, _| scripting::explain_crash(stderr, &["MemoryError"]),
    stack_dump: Some(StackDump {
        signal: libc::SIGQUIT,
        before_line: |source| format!("File \"{}\", line ", source.name),
    }),
    starter: Some(Starter::new(STARTER, KEYWORDS, types::spell)),
    debuggers: &[PDB],
    exporter: Some(export::EXPORTER),
    ..scripting::SHARED
};

pub const PYPY: Language = Language {
    name: "pypy",
    variant_of: Some(PYTHON.name),
    programs: PYPY_PROGRAMS,
    install: "Install PyPy for Python 3.9 or later, as with `apt install pypy3` or `brew install pypy3`.",
    time_factor: 3.0,
    memory_allowance: 128 << 20,
    probe: |probe| build::probe(probe, PYPY_PROGRAMS),
    ..PYTHON
};

const PYPY_PROGRAMS: &[&str] = &["pypy3", "pypy3.11", "pypy3.10", "pypy3.9", "pypy"];

/// The runtime starts it.
const PDB: Debugger = Debugger {
    name: "pdb",
    install: "a whole Python, which has pdb",
    help: "next, step, p X, list, break LINE, continue, where; quit to leave",
    find: |toolchain| Some(toolchain.program.clone()),
    start: |python, session| Ok(python.args(&session.command.arguments)),
};

const KEYWORDS: &str = "False None True and as assert async await break class continue def del elif else \
    except finally for from global if import in is lambda nonlocal not or pass raise return self try while \
    with yield";
