//! Starts Delve, or else gdb, which knows less of Go.

use std::path::PathBuf;
use std::{fs, io};

use crate::languages::debugger::{Debugger, GDB, INPUT, OUTPUT, Session, start_gdb};
use crate::languages::find_program;
use crate::system::Command;

/// The driver recovers from a panic, so a debugger would not stop for one by itself.
const PANIC: &str = "runtime.gopanic";

const NO_PREEMPTION: &str = "randautoseed=0,asyncpreemptoff=1";

pub const DEBUGGERS: &[Debugger] = &[
    Debugger {
        name: "dlv",
        install: "Delve (`go install github.com/go-delve/delve/cmd/dlv@latest`)",
        help: "next, step, print X, locals, break LINE, continue, stack; quit to leave",
        find: |_| find_delve(),
        start: start_delve,
    },
    // gdb steps a thread, and loses a goroutine that is moved to another.
    Debugger {
        start: |gdb, session| Ok(start_gdb(gdb.env("GODEBUG", NO_PREEMPTION), session, &[PANIC])),
        ..GDB
    },
];

/// `go install` puts it in a folder that is often not on `PATH`.
fn find_delve() -> Option<PathBuf> {
    find_program("dlv").or_else(|| find_program(std::env::home_dir()?.join("go/bin/dlv").to_str()?))
}

fn start_delve(delve: Command, session: &Session) -> io::Result<Command> {
    const SCRIPT: &str = "judge-commands";
    let owner = session.stop.and_then(|stop| stop.owner().filter(|_| stop.needs_instance));
    let function = owner.into_iter().chain([session.symbol()]).collect::<Vec<_>>().join(".");
    let script = format!("break panics {PANIC}\nbreak start main.{function}\ncontinue\nclear start\n");
    fs::write(session.folder.join(SCRIPT), script)?;
    let streams = [format!("--redirect=stdin:{INPUT}"), format!("--redirect=stdout:{OUTPUT}")];
    Ok(delve
        .args(["exec", "--check-go-version=false", "--allow-non-terminal-interactive", "--init", SCRIPT])
        .args(streams.into_iter().filter(|_| session.is_program))
        .arg(&session.command.program))
}
