//! Starts gdb or lldb, through Rust's own wrapper where there is one, since that can print a `Vec` or a `String`.

use std::path::PathBuf;
use std::process::Command;

use crate::languages::debugger::{Debugger, GDB, LLDB, start_gdb, start_lldb};
use crate::languages::{Toolchain, find_program};

const PANIC: &str = "rust_panic";

pub const DEBUGGERS: &[Debugger] = &[
    Debugger {
        find: |toolchain| wrapped("gdb", toolchain),
        start: |gdb, session| Ok(start_gdb(gdb, session, &[PANIC])),
        ..GDB
    },
    Debugger {
        find: |toolchain| wrapped("lldb", toolchain),
        start: |lldb, session| Ok(start_lldb(lldb, session, &[PANIC])),
        ..LLDB
    },
];

fn wrapped(name: &str, toolchain: &Toolchain) -> Option<PathBuf> {
    let wrapper = toolchain.program.with_file_name(format!("rust-{name}"));
    // The wrapper fails with a debugger that has no Python, as Debian's lldb often has not.
    let works = || Command::new(&wrapper).arg("--batch").output().is_ok_and(|ran| ran.status.success());
    find_program(name).map(|plain| if works() { wrapper.clone() } else { plain })
}
