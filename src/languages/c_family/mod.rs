//! What C and C++ share: reading source, choosing and running a compiler, and one runtime.

pub mod arguments;
pub mod callee;
pub mod compiler;
mod crash;
pub mod declarations;
pub mod diagnostics;
pub mod edits;
pub mod export;
pub mod files;
pub mod missing_header;
pub mod nodes;
pub mod outline;
mod preamble;
pub mod probe;
mod shared_libraries;
pub mod tokens;
pub mod types;
pub mod uthash;

use super::debugger::{GDB, LLDB};
use super::{Language, StackDump};

pub const SHARED: Language = Language {
    has_debug_checks: true,
    local_files: files::local_files,
    explain_crash: crash::explain,
    tells_of_crash: crash::is_reported,
    without_crash_report: crash::without_report,
    stack_dump: Some(StackDump { signal: libc::SIGQUIT, before_line: |_| format!("{}:", edits::SOLUTION) }),
    // There the linker sets its size.
    has_own_stack: cfg!(target_os = "macos"),
    unspecified: "Look for a call such as `f(g(a), h(a))` in which one argument changes what another reads: GCC \
        usually evaluates arguments from right to left, and Clang from left to right. Otherwise look for undefined \
        behaviour with `--debug`.",
    debuggers: &[GDB, LLDB],
    ..Language::DEFAULT
};
