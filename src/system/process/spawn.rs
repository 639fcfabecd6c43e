//! Starts a program from the launcher: its environment, its resource limits and its confinement.

use std::collections::BTreeMap;
use std::ffi::{CString, OsStr, OsString};
use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use rustix::process::{Pid, Resource, Rlimit, getrlimit, setrlimit};

use super::confine::Confinement;
use super::message::{Launch, MARKER, Role};
use super::{Protections, STACK_BYTES, is_portable, scratch};

/// Address space that a solution may reserve beyond its memory limit. It is so much because a thread
/// reserves a whole stack: this is room for 256 of them, and for any runtime's heap.
const SPARE_ADDRESS_SPACE: u64 = (4 << 30) + 256 * STACK_BYTES;

const OPEN_FILES: u64 = 256;

pub struct Spawner {
    /// The program, then its arguments.
    words: Vec<CString>,
    environment: Vec<CString>,
    folder: CString,
    resources: Vec<(Resource, Rlimit)>,
    confinement: Confinement,
}

impl Spawner {
    pub fn new(launch: &Launch, scratch: &Path) -> io::Result<Self> {
        let (folder, layers) = match &launch.role {
            Role::Solution(layers) => (scratch.as_os_str(), *layers),
            Role::Tool { folder } => (folder.as_os_str(), Protections::NONE),
        };
        let program = launch.command.program.clone().into_os_string();
        let variables =
            environment(launch, scratch).into_iter().map(|(name, value)| [name, value].join("=".as_ref()));
        Ok(Self {
            words: [&program]
                .into_iter()
                .chain(&launch.command.arguments)
                .map(c_string)
                .collect::<Result<_, _>>()?,
            environment: variables.map(c_string).collect::<Result<_, _>>()?,
            folder: c_string(folder)?,
            resources: resources(launch),
            confinement: Confinement::new(layers, &launch.command, scratch),
        })
    }

    /// Returns once the program runs, as the leader of a new session.
    pub fn spawn(&mut self, arguments: &[OsString], descriptors: &[OwnedFd]) -> io::Result<Pid> {
        let arguments = arguments.iter().map(c_string).collect::<Result<Vec<_>, _>>()?;
        let words = pointers(self.words.iter().chain(&arguments));
        let environment = pointers(self.environment.iter());
        self.confinement.prepare()?;
        #[cfg(target_os = "linux")]
        let launcher = (!is_portable()).then(rustix::process::getpid);

        // This runs in the child, which may share the launcher's memory: it must not allocate.
        let mut become_program = || -> io::Result<()> {
            rustix::process::setsid()?;
            #[cfg(target_os = "linux")]
            if launcher.is_some() {
                rustix::process::set_parent_process_death_signal(Some(rustix::process::Signal::KILL))?;
                if rustix::process::getppid() != launcher {
                    return Err(io::ErrorKind::BrokenPipe.into());
                }
            }
            for (number, descriptor) in (0..).zip(descriptors) {
                // SAFETY: the launcher keeps nothing that the child needs under these numbers.
                if unsafe { libc::dup2(descriptor.as_raw_fd(), number) } < 0 {
                    return Err(io::Error::last_os_error());
                }
            }
            rustix::process::chdir(&self.folder)?;
            for (resource, limit) in &self.resources {
                // A system that refuses one of these backstops still has the limits that are polled.
                _ = setrlimit(*resource, *limit);
            }
            self.confinement.enter()?;
            // SAFETY: both arrays end in null, and point at strings that outlive the call.
            unsafe { libc::execve(words[0], words.as_ptr(), environment.as_ptr()) };
            Err(io::Error::last_os_error())
        };
        #[cfg(target_os = "linux")]
        if !is_portable() {
            return in_vforked_child(&mut become_program);
        }
        in_forked_child(&mut become_program)
    }
}

/// Runs `exec` in a child that borrows the launcher's memory until it calls `execve`. That spares the
/// copying of page tables and the faults that follow a `fork`.
#[cfg(target_os = "linux")]
fn in_vforked_child(exec: &mut dyn FnMut() -> io::Result<()>) -> io::Result<Pid> {
    struct Call<'a> {
        exec: &'a mut dyn FnMut() -> io::Result<()>,
        result: io::Result<()>,
    }
    extern "C" fn run(call: *mut libc::c_void) -> libc::c_int {
        // SAFETY: the launcher, which owns the call, is suspended until this child execs or exits.
        let call = unsafe { &mut *call.cast::<Call>() };
        call.result = (call.exec)();
        127
    }
    let mut call = Call { exec, result: Ok(()) };
    let mut stack = std::mem::MaybeUninit::<[u128; 4096]>::uninit();
    let flags = libc::CLONE_VM | libc::CLONE_VFORK | libc::SIGCHLD;
    // SAFETY: the stack is aligned and unused, and the launcher has no other thread.
    let pid = unsafe { libc::clone(run, stack.as_mut_ptr().add(1).cast(), flags, (&raw mut call).cast()) };
    let pid = Pid::from_raw(pid.max(0)).ok_or_else(io::Error::last_os_error)?;
    reap_if_failed(pid, call.result)
}

/// Runs `exec` in a forked child, which reports a failure through a pipe that `execve` would close.
fn in_forked_child(exec: &mut dyn FnMut() -> io::Result<()>) -> io::Result<Pid> {
    use std::io::{Read, Write};

    let (mut reader, mut writer) = io::pipe()?;
    // SAFETY: the launcher has no other thread, so the child may do anything.
    let pid = unsafe { libc::fork() };
    if pid == 0 {
        let code = exec().err().and_then(|error| error.raw_os_error()).unwrap_or(libc::EINVAL);
        _ = writer.write_all(&code.to_le_bytes());
        // SAFETY: this ends the child without running the launcher's destructors.
        unsafe { libc::_exit(127) };
    }
    let pid = Pid::from_raw(pid.max(0)).ok_or_else(io::Error::last_os_error)?;
    drop(writer);
    let mut code = [0; 4];
    let failure =
        reader.read_exact(&mut code).ok().map(|()| io::Error::from_raw_os_error(i32::from_le_bytes(code)));
    reap_if_failed(pid, failure.map_or(Ok(()), Err))
}

fn reap_if_failed(pid: Pid, started: io::Result<()>) -> io::Result<Pid> {
    if started.is_err() {
        rustix::process::waitpid(Some(pid), rustix::process::WaitOptions::empty())?;
    }
    started.map(|()| pid)
}

fn environment(launch: &Launch, scratch: &Path) -> BTreeMap<OsString, OsString> {
    let mut variables: BTreeMap<_, _> = std::env::vars_os().collect();
    match launch.role {
        Role::Solution(_) => {
            // An interpreter may need this one to find its own libraries.
            variables.retain(|name, _| name == "LD_LIBRARY_PATH");
            variables.extend([
                ("LANG".into(), if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" }.into()),
                ("PATH".into(), "/usr/bin:/bin".into()),
                ("HOME".into(), scratch.into()),
                ("OUTPUT_PATH".into(), scratch.join(scratch::ANSWER_FILE).into()),
            ]);
        }
        // The make flags name descriptors that the launcher has closed.
        Role::Tool { .. } => variables.retain(|name, _| {
            ![MARKER, "MAKEFLAGS", "MFLAGS", "CARGO_MAKEFLAGS"].iter().any(|ours| name == ours)
        }),
    }
    // So that even a killed compiler leaves no temporary files.
    variables.insert("TMPDIR".into(), scratch.into());
    variables.extend(launch.command.environment.iter().cloned());
    variables
}

fn resources(launch: &Launch) -> Vec<(Resource, Rlimit)> {
    // Linux hands a core to a crash reporter whatever the limit, unless that is exactly 1.
    let mut wanted = vec![(Resource::Core, u64::from(cfg!(target_os = "linux")))];
    match launch.role {
        Role::Solution(_) => {
            wanted.extend([
                (Resource::Stack, STACK_BYTES),
                (Resource::Fsize, scratch::largest_file(&launch.limits)),
                (Resource::Nofile, OPEN_FILES),
            ]);
            if !is_portable() && !launch.command.unlimited_address_space {
                wanted.push((Resource::Data, launch.limits.memory.saturating_add(SPARE_ADDRESS_SPACE)));
            }
        }
        // This ends a compiler's child even if the launcher itself is killed.
        Role::Tool { .. } => wanted.push((Resource::Cpu, launch.limits.time.as_secs().saturating_add(5))),
    }
    // Hard limits stay as they are: contest code often raises its own stack limit, and fails if it cannot.
    let soft = |(resource, value): (Resource, u64)| {
        let maximum = getrlimit(resource).maximum;
        (resource, Rlimit { current: Some(value.min(maximum.unwrap_or(i64::MAX as u64))), maximum })
    };
    wanted.into_iter().map(soft).collect()
}

fn c_string(text: impl AsRef<OsStr>) -> io::Result<CString> {
    Ok(CString::new(text.as_ref().as_bytes())?)
}

fn pointers<'a>(strings: impl Iterator<Item = &'a CString>) -> Vec<*const libc::c_char> {
    strings.map(|string| string.as_ptr()).chain([std::ptr::null()]).collect()
}
