//! How a process ended.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::stack_bytes;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Exit {
    Code(i32),
    Signal(i32),
}

impl Exit {
    pub fn success(self) -> bool {
        self == Self::Code(0)
    }
}

impl fmt::Display for Exit {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = match *self {
            Self::Code(code) => return write!(out, "exit code {code}"),
            Self::Signal(libc::SIGSEGV) => {
                "segmentation fault (SIGSEGV): a bad pointer or index, or a stack overflow"
            }
            Self::Signal(libc::SIGBUS) => "bus error (SIGBUS): a bad pointer or index",
            Self::Signal(libc::SIGABRT) => "aborted (SIGABRT)",
            Self::Signal(libc::SIGFPE) => {
                "arithmetic fault (SIGFPE): an integer division by zero, or one that overflows"
            }
            Self::Signal(libc::SIGILL) => {
                "illegal instruction (SIGILL): often a function that ends without a return"
            }
            Self::Signal(libc::SIGTRAP) => "trap (SIGTRAP): often a function that ends without a return",
            Self::Signal(libc::SIGKILL) => "killed (SIGKILL)",
            Self::Signal(libc::SIGTERM) => "terminated (SIGTERM)",
            Self::Signal(libc::SIGPIPE) => "a write to a closed pipe (SIGPIPE)",
            Self::Signal(libc::SIGSYS) => "a refused system call (SIGSYS)",
            Self::Signal(libc::SIGXFSZ) => "a file grew too large (SIGXFSZ)",
            Self::Signal(number) => return write!(out, "signal {number}"),
        };
        out.write_str(words)
    }
}

/// The kernel's account of a process that has ended.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Ended {
    pub exit: Exit,
    pub cpu: Duration,
    pub peak_memory: u64,
}

impl Ended {
    /// Whether it faulted with as much memory in use as a full stack takes.
    pub fn overflowed_stack(&self) -> bool {
        self.exit == Exit::Signal(libc::SIGSEGV) && self.peak_memory >= stack_bytes() / 100 * 99
    }
}
