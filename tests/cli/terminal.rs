//! A command on a real pseudo-terminal: send it keys, and wait for its words.

#![allow(unsafe_code)]

use std::ffi::CStr;
use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::{AsRawFd, FromRawFd};
use std::os::unix::fs::OpenOptionsExt;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use regex_lite::Regex;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::termios::{Winsize, tcsetwinsize};

/// Only a test that has failed waits this long.
const PATIENCE: Duration = Duration::from_secs(300);

/// Dropping it ends the command, and hangs up on what the command started.
pub struct Terminal {
    child: Child,
    master: File,
    received: Vec<u8>,
    /// How much of [`Self::text`] the waits have used up.
    passed: usize,
}

impl Terminal {
    /// The command leads a session of its own, so Ctrl-C reaches it as it would from a keyboard.
    pub fn start(mut command: Command) -> Self {
        let (master, slave) = open_pair();
        tcsetwinsize(&slave, Winsize { ws_row: 200, ws_col: 200, ws_xpixel: 0, ws_ypixel: 0 }).unwrap();
        command.stdin(slave.try_clone().unwrap()).stdout(slave.try_clone().unwrap()).stderr(slave);
        // SAFETY: the closure makes two system calls.
        unsafe {
            command.pre_exec(|| {
                rustix::process::setsid()?;
                Ok(rustix::process::ioctl_tiocsctty(rustix::stdio::stdin())?)
            })
        };
        Self { child: command.env("TERM", "xterm").spawn().unwrap(), master, received: Vec::new(), passed: 0 }
    }

    /// Enter is `\r`, and Ctrl-C is `\x03`.
    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.master.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Waits for the words to appear after those of the last wait.
    #[track_caller]
    pub fn wait_for(&mut self, words: &str) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        loop {
            if let Some(at) = self.text().get(self.passed..).and_then(|rest| rest.find(words)) {
                self.passed += at + words.len();
                return self;
            }
            assert!(self.receive(deadline), "no {words:?} at the end of:\n{}", self.text());
        }
    }

    /// Waits for the command to end.
    #[track_caller]
    pub fn exits(&mut self, code: i32) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while self.receive(deadline) {}
        assert!(Instant::now() < deadline, "it did not end:\n{}", self.text());
        assert_eq!(self.child.wait().unwrap().code(), Some(code), "{}", self.text());
        self
    }

    /// All that it has written, without colours and other escape sequences.
    pub fn text(&self) -> String {
        let controls = Regex::new(r"\x1b\[[0-?]*[ -/]*([@-~]|$)|\x1b$|\r").unwrap();
        controls.replace_all(&String::from_utf8_lossy(&self.received), "").into_owned()
    }

    /// False once nothing has the terminal open, or the time is up.
    fn receive(&mut self, deadline: Instant) -> bool {
        let left = Timespec::try_from(deadline.saturating_duration_since(Instant::now())).unwrap();
        let is_ready = poll(&mut [PollFd::new(&self.master, PollFlags::IN)], Some(&left)) == Ok(1);
        let mut bytes = [0; 4096];
        let count = if is_ready { self.master.read(&mut bytes).unwrap_or(0) } else { 0 };
        self.received.extend(&bytes[..count]);
        count > 0
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

fn open_pair() -> (File, File) {
    /// `ptsname` has one buffer for all threads.
    static NAMING: Mutex<()> = Mutex::new(());
    let _sole_user = NAMING.lock();
    // SAFETY: the descriptor is new and checked, and the name is copied while the lock is held.
    let (master, name) = unsafe {
        let descriptor = libc::posix_openpt(libc::O_RDWR | libc::O_NOCTTY | libc::O_CLOEXEC);
        assert!(descriptor >= 0 && libc::grantpt(descriptor) == 0 && libc::unlockpt(descriptor) == 0);
        let master = File::from_raw_fd(descriptor);
        let name = CStr::from_ptr(libc::ptsname(master.as_raw_fd())).to_str().unwrap().to_owned();
        (master, name)
    };
    (master, File::options().read(true).write(true).custom_flags(libc::O_NOCTTY).open(name).unwrap())
}
