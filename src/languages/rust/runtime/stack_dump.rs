//! Answers the signal by which the judge asks where a solution is, before it ends one that is out of time.

use std::backtrace::Backtrace;
use std::fs::File;
use std::io::Write;
use std::os::unix::io::FromRawFd;

const SIGQUIT: i32 = 3;

extern "C" {
    fn signal(number: i32, handler: extern "C" fn(i32)) -> usize;
}

/// This runs before `main`, in a program as in a driver.
#[used]
#[cfg_attr(target_os = "linux", link_section = ".init_array")]
#[cfg_attr(target_os = "macos", link_section = "__DATA,__mod_init_func")]
static INSTALL: extern "C" fn() = install;

extern "C" fn install() {
    unsafe { signal(SIGQUIT, dump) };
}

/// Only a debug build has line tables, and turns backtraces on. The solution may hold the lock on `stderr()`.
extern "C" fn dump(_signal: i32) {
    let _ = unsafe { File::from_raw_fd(2) }.write_all(Backtrace::capture().to_string().as_bytes());
    unsafe { crate::_exit(1) }
}
