//! The judge's handle on a launcher: a small second copy of the judge that starts one program, again and
//! again. The program does not inherit the judge's size, and the launcher outlives even a killed judge for
//! long enough to clean up.

use std::ffi::OsString;
use std::io;
use std::net::Shutdown;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};
use std::sync::Arc;
use std::time::Duration;

use super::message::{self, Instruction, Launch, MARKER, Reply, Role};
use super::meter::{Meter, Process};
use super::{Command, Ended, Limits, Monitor, inherited, protections, scratch};
use crate::system::Cancel;

pub struct Launcher {
    socket: Arc<UnixStream>,
    process: Child,
    scratch: Option<PathBuf>,
    pub(super) launch: Launch,
    /// How to ask a program that passes its time limit where it is.
    pub stack_request: Option<StackRequest>,
    /// The output limit, if all of a solution's prints are to be kept.
    pub all_prints: Option<u64>,
}

pub struct StackRequest {
    /// The signal that the runtime answers on stderr.
    pub signal: i32,
    pub is_answered: Box<dyn Fn(&str) -> bool + Send>,
}

impl Launcher {
    pub fn for_solution(
        command: &Command,
        limits: Limits,
        confined: bool,
        cancel: &Cancel,
    ) -> io::Result<Self> {
        Self::new(
            Launch { command: command.clone(), limits, role: Role::Solution(protections(confined)) },
            cancel,
        )
    }

    pub(super) fn new(launch: Launch, cancel: &Cancel) -> io::Result<Self> {
        let (socket, theirs) = UnixStream::pair()?;
        let socket = Arc::new(socket);
        cancel.attach(&socket).map_err(io::Error::other)?;
        // On Linux this name holds even after the binary is moved or replaced.
        let judge = if super::is_portable() { std::env::current_exe()? } else { "/proc/self/exe".into() };
        let process = std::process::Command::new(judge)
            .arg0("judge-launcher")
            .env(MARKER, "1")
            .stdin(OwnedFd::from(theirs))
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            // Signals for the judge's group, as from Ctrl-C, must leave the launcher to clean up.
            .process_group(0)
            .spawn()
            .map_err(|error| io::Error::other(format!("cannot start a launcher: {error}")))?;
        let mut launcher =
            Self { socket, process, scratch: None, launch, stack_request: None, all_prints: None };
        message::send(&launcher.socket, &launcher.launch, &[]).map_err(lost)?;
        let Reply::Ready { scratch } = launcher.reply()? else { return Err(out_of_turn()) };
        launcher.scratch = Some(scratch.into());
        Ok(launcher)
    }

    /// The only folder in which a confined program may write.
    pub fn scratch(&self) -> &Path {
        self.scratch.as_deref().unwrap_or(Path::new(""))
    }

    /// Where a program may write its answer in place of stdout: its `$OUTPUT_PATH`.
    pub fn answer_file(&self) -> PathBuf {
        self.scratch().join(scratch::ANSWER_FILE)
    }

    pub fn empty_scratch(&self) -> io::Result<()> {
        scratch::empty(self.scratch())
    }

    /// Starts the program, with `descriptors` as its 0, 1, 2 and so on. The one before must have ended.
    pub fn start(&mut self, arguments: &[OsString], descriptors: &[BorrowedFd]) -> io::Result<Monitor> {
        let quota = self.is_for_solution().then(|| scratch::Quota::new(self.scratch(), &self.launch.limits));
        message::send(&self.socket, &Instruction::Start(arguments.to_vec()), descriptors).map_err(lost)?;
        let Reply::Started { pid } = self.reply()? else { return Err(out_of_turn()) };
        let meter =
            if self.is_for_solution() { Meter::Process(Process::new(pid)) } else { Meter::Group(pid) };
        Ok(Monitor::new(pid, meter, &self.launch, quota))
    }

    /// Waits for the program's end. The launcher's descriptor is readable once that has come.
    pub fn wait(&mut self) -> io::Result<Ended> {
        let ended = self.ended()?;
        self.check_inherited_limits(&ended, "").map(|()| ended)
    }

    pub(super) fn check_inherited_limits(&self, ended: &Ended, stderr: &str) -> io::Result<()> {
        let own_limit =
            if self.is_for_solution() { scratch::largest_file(&self.launch.limits) } else { u64::MAX };
        inherited::check(ended, stderr, own_limit)
    }

    fn ended(&mut self) -> io::Result<Ended> {
        let Reply::Ended(ended) = self.reply()? else { return Err(out_of_turn()) };
        Ok(ended)
    }

    pub(super) fn signal(&self, number: i32) -> io::Result<()> {
        message::send(&self.socket, &Instruction::Signal(number), &[]).map_err(lost)
    }

    pub fn kill(&mut self) -> io::Result<Ended> {
        message::send(&self.socket, &Instruction::Kill, &[]).map_err(lost)?;
        self.ended()
    }

    /// The CPU time that one run of a plain program may use.
    pub(super) fn time_allowed(&self) -> Duration {
        self.launch.limits.time.saturating_add(self.launch.command.start_up)
    }

    pub(super) fn is_for_solution(&self) -> bool {
        matches!(self.launch.role, Role::Solution(_))
    }

    fn reply(&mut self) -> io::Result<Reply> {
        match message::receive(&self.socket).map_err(lost)?.0 {
            Reply::Failed(reason) => Err(io::Error::other(reason)),
            reply => Ok(reply),
        }
    }
}

impl AsFd for Launcher {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.socket.as_fd()
    }
}

impl Drop for Launcher {
    fn drop(&mut self) {
        _ = self.socket.shutdown(Shutdown::Both);
        let cleaned_up = self.process.wait().is_ok_and(|status| status.success());
        if let (false, Some(folder)) = (cleaned_up, &self.scratch) {
            _ = scratch::remove(folder);
        }
    }
}

fn lost(error: io::Error) -> io::Error {
    io::Error::other(format!("lost touch with the launcher: {error}"))
}

fn out_of_turn() -> io::Error {
    io::Error::other("the launcher answered out of turn")
}
