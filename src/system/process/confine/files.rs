//! The Landlock rules: read the system's libraries, the toolchain and the program; write only in scratch.

use std::fs;
use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::path::{Path, PathBuf};

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use rustix::fs::{Mode, OFlags};

use crate::system::process::Command;

/// The newest version whose rights were reviewed here. An older kernel enforces what it knows.
const VERSION: ABI = ABI::V6;

/// What runtimes read. Not all of `/usr`, `/opt` or `/etc`, where people keep work and secrets.
#[rustfmt::skip]
const SYSTEM: &[&str] = &[
    "/bin", "/lib", "/lib64", "/usr/bin", "/usr/lib", "/usr/lib64", "/usr/libexec", "/usr/share",
    "/usr/local/lib", "/usr/local/lib64", "/nix/store", "/gnu/store", "/home/linuxbrew/.linuxbrew",
    "/etc/ld.so.cache", "/etc/localtime", "/etc/timezone", "/etc/passwd", "/etc/group", "/etc/nsswitch.conf",
    "/etc/ssl/openssl.cnf", "/etc/pki/tls/openssl.cnf", "/etc/crypto-policies",
    "/dev/zero", "/dev/random", "/dev/urandom",
    "/proc/cpuinfo", "/proc/meminfo", "/proc/stat", "/proc/cgroups", "/proc/sys/vm",
    "/sys/devices/system/cpu", "/sys/fs/cgroup", "/sys/kernel/mm/transparent_hugepage",
];

/// Distributions keep parts of a runtime in folders of `/etc` whose names start like this.
const RUNTIME_SETTINGS: &[&str] = &["java", "jvm", "python", "pypy", "ld-musl"];

/// Each child adds a rule for its own part of `/proc`, so the set is made anew after this many.
const USES_OF_A_RULESET: u32 = 64;

pub struct FileRules {
    readable: Vec<PathBuf>,
    scratch: PathBuf,
    ruleset: Option<OwnedFd>,
    uses: u32,
}

impl FileRules {
    pub fn new(command: &Command, scratch: &Path) -> Self {
        let mut wanted: Vec<PathBuf> = SYSTEM.iter().map(PathBuf::from).collect();
        wanted.extend(children(Path::new("/etc")).filter(|path| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            RUNTIME_SETTINGS.iter().any(|start| name.starts_with(start))
        }));
        let libraries = std::env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
        wanted.extend(std::env::split_paths(&libraries).filter(|folder| folder.is_absolute()));
        wanted.extend(command.readable.iter().chain([&command.program]).cloned());

        let hidden: Vec<_> = command.hidden.iter().filter_map(|path| path.canonicalize().ok()).collect();
        let mut readable = Vec::new();
        for path in wanted.iter().filter_map(|path| path.canonicalize().ok()) {
            add_around(path, &hidden, &mut readable);
        }
        Self { readable, scratch: scratch.to_owned(), ruleset: None, uses: 0 }
    }

    pub fn prepare(&mut self) -> io::Result<()> {
        if self.uses.is_multiple_of(USES_OF_A_RULESET) {
            self.ruleset = ruleset(&self.readable, &[&self.scratch, Path::new("/dev/null")])
                .map_err(|error| io::Error::other(format!("Landlock failed: {error}")))?;
        }
        self.uses = self.uses.wrapping_add(1);
        Ok(())
    }

    /// Binds the calling process. It does not allocate.
    pub fn enter(&self) -> io::Result<()> {
        /// The kernel's `landlock_path_beneath_attr`.
        #[repr(C, packed)]
        struct Beneath {
            access: u64,
            folder: i32,
        }
        const PATH_BENEATH: libc::c_int = 1;

        let ruleset = self.ruleset.as_ref().ok_or(io::ErrorKind::Unsupported)?;
        // Runtimes find their stack and their own binary here. Other processes' entries stay closed.
        let own = rustix::fs::open(c"/proc/self", OFlags::PATH | OFlags::CLOEXEC, Mode::empty())?;
        let rule =
            Beneath { access: (AccessFs::ReadFile | AccessFs::ReadDir).bits(), folder: own.as_raw_fd() };
        // SAFETY: the rule has the kernel's layout, and outlives the call.
        if unsafe { libc::syscall(libc::SYS_landlock_add_rule, ruleset.as_raw_fd(), PATH_BENEATH, &rule, 0) }
            != 0
        {
            return Err(io::Error::last_os_error());
        }
        restrict(ruleset)
    }
}

/// Binds the calling thread to read nothing, and says whether that holds.
pub fn works() -> bool {
    matches!(ruleset(&[], &[]), Ok(Some(ruleset)) if restrict(&ruleset).is_ok()) && fs::read_dir("/").is_err()
}

/// `None` if the kernel lacks Landlock.
fn ruleset(readable: &[PathBuf], writable: &[&Path]) -> Result<Option<OwnedFd>, RulesetError> {
    let devices = AccessFs::MakeChar | AccessFs::MakeBlock;
    let created = Ruleset::default()
        .handle_access(AccessFs::from_all(VERSION))?
        .scope(Scope::from_all(VERSION))?
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(VERSION)))?
        .add_rules(path_beneath_rules(writable, AccessFs::from_all(VERSION) & !devices))?;
    Ok(created.into())
}

fn restrict(ruleset: &OwnedFd) -> io::Result<()> {
    // SAFETY: the call takes no pointers.
    match unsafe { libc::syscall(libc::SYS_landlock_restrict_self, ruleset.as_raw_fd(), 0) } {
        0 => Ok(()),
        _ => Err(io::Error::last_os_error()),
    }
}

/// Landlock can only allow, so a folder that holds something hidden is allowed piece by piece.
fn add_around(path: PathBuf, hidden: &[PathBuf], readable: &mut Vec<PathBuf>) {
    if !hidden.iter().any(|secret| secret.starts_with(&path)) {
        readable.push(path);
    } else if !hidden.contains(&path) {
        children(&path)
            .filter(|child| !child.is_symlink())
            .for_each(|child| add_around(child, hidden, readable));
    }
}

fn children(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}
