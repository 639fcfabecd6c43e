//! How a build is started under a debugger, and the two debuggers that native programs share.

use std::io;
use std::path::{Path, PathBuf};

use super::{Function, Source, Toolchain, find_program};
use crate::system::Command;

/// The variable that tells a runtime to open its channels itself, since debuggers pass on no descriptors.
pub const MARK: &str = "JUDGE_DEBUGGER";

/// The files in a session's folder: a driver's two channels, and a program's stdin and stdout.
pub const REQUEST: &str = "judge-request";
pub const BOARD: &str = "judge-board";
pub const INPUT: &str = "judge-input";
pub const OUTPUT: &str = "judge-output";

pub struct Debugger {
    pub name: &'static str,
    /// How to get it, as a clause.
    pub install: &'static str,
    /// Its first few commands, as a sentence.
    pub help: &'static str,
    pub find: fn(&Toolchain) -> Option<PathBuf>,
    /// Adds the arguments to the debugger's command, and may write files into the session's folder.
    pub start: fn(Command, &Session) -> io::Result<Command>,
}

/// One run of a build under a debugger.
pub struct Session<'a> {
    /// What runs the build without one.
    pub command: &'a Command,
    pub source: &'a Source,
    /// Where to stop first. None for a script, which stops at its start.
    pub stop: Option<&'a Function>,
    pub is_program: bool,
    /// The current folder of both.
    pub folder: &'a Path,
}

impl Session<'_> {
    /// The file's name and the line to stop at, unless a debugger could take the name for more than a name.
    fn place(&self) -> Option<(&str, usize)> {
        let name = &self.source.name;
        let is_plain = name.chars().all(|c| c.is_alphanumeric() || " ._+-".contains(c));
        Some((name.as_str(), self.stop?.line)).filter(|_| is_plain && !name.starts_with('-'))
    }

    pub(super) fn symbol(&self) -> &str {
        self.stop.map_or("main", |function| &function.symbol)
    }
}

pub const GDB: Debugger = Debugger {
    name: "gdb",
    install: "gdb (`apt install gdb`)",
    help: "next, step, print X, info locals, break LINE, continue, backtrace; quit to leave",
    find: |_| find_program("gdb"),
    start: |gdb, session| Ok(start_gdb(gdb, session, &[])),
};

pub const LLDB: Debugger = Debugger {
    name: "lldb",
    install: "lldb (`xcode-select --install` on macOS)",
    help: "next, step, p X, frame variable, b LINE, continue, bt; quit to leave",
    find: |_| find_program("lldb"),
    start: |lldb, session| Ok(start_lldb(lldb, session, &[])),
};

/// `traps` name the functions through which the runtime reports a failure, where the stack is still whole.
pub fn start_gdb(gdb: Command, session: &Session, traps: &[&str]) -> Command {
    let settings =
        ["confirm off", "filename-display basename", "print thread-events off", "print inferior-events off"];
    let mut lines = settings.map(|setting| format!("set {setting}")).to_vec();
    lines.push("skip -rfunction ^<?(std|core|alloc|__gnu_cxx)::".to_owned());
    lines.extend(session.is_program.then(|| format!("set args <{INPUT} >{OUTPUT}")));
    lines.extend(traps.iter().map(|trap| format!("break {trap}")));
    lines.push(match session.place() {
        Some((name, line)) => format!("tbreak -source '{name}' -line {line}"),
        None => format!("tbreak {}", session.symbol()),
    });
    lines.push("run".to_owned());
    // The shell does the redirections, and the user's own may have another syntax.
    let gdb = gdb.env("SHELL", "/bin/sh").env("DEBUGINFOD_URLS", "").arg("-q");
    gdb.args(lines.iter().flat_map(|line| ["-ex", line])).arg(&session.command.program)
}

pub fn start_lldb(lldb: Command, session: &Session, traps: &[&str]) -> Command {
    // A container may forbid turning off the random layout, and lldb would then not start.
    let mut settings = vec!["auto-confirm true".to_owned(), "target.disable-aslr false".to_owned()];
    if session.is_program {
        settings.extend([format!("target.input-path {INPUT}"), format!("target.output-path {OUTPUT}")]);
    }
    let mut lines: Vec<_> = settings.iter().map(|setting| format!("settings set {setting}")).collect();
    lines.extend(traps.iter().map(|trap| format!("breakpoint set --name {trap}")));
    lines.push(match session.place() {
        Some((name, line)) => format!("breakpoint set --one-shot true --file '{name}' --line {line}"),
        None => format!("breakpoint set --one-shot true --name {}", session.symbol()),
    });
    lines.push("run".to_owned());
    lldb.args(lines.iter().flat_map(|line| ["-o", line])).arg(&session.command.program)
}
