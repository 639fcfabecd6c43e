//! The seccomp filter. A refused call fails with an error and does not kill, because runtimes probe for
//! sockets as they start, and a harmless `system("pause")` should not decide a verdict.
//!
//! The program is assembled here because it needs several errors in one filter, and the id of the process
//! written in after the fork.

use std::io;

use libc::{BPF_ABS, BPF_JEQ, BPF_JGE, BPF_JMP, BPF_JSET, BPF_LD, BPF_RET, BPF_W, c_long, sock_filter};

/// The kernel's `AUDIT_ARCH` value. On other machines the filter is reported as missing.
const ARCHITECTURE: Option<u32> = if cfg!(target_arch = "x86_64") {
    Some(0xC000_003E)
} else if cfg!(target_arch = "aarch64") {
    Some(0xC000_00B7)
} else {
    None
};

/// Offsets in `seccomp_data`. An argument's low half comes first on both machines.
const NUMBER: u32 = 0;
const ARCH: u32 = 4;
const FIRST_ARGUMENT: u32 = 16;

/// Stands for the solution's process id until that is known.
const OWN_PID: u32 = 0x7FFF_FFF1;

const ALLOW: u32 = libc::SECCOMP_RET_ALLOW;
const REFUSE: u32 = libc::SECCOMP_RET_ERRNO | libc::EPERM as u32;
const MISSING: u32 = libc::SECCOMP_RET_ERRNO | libc::ENOSYS as u32;

/// The first call after those reviewed here (`fchmodat2`). It and all later ones, the x32 ones among them,
/// seem to be missing, as on an older kernel.
const FIRST_UNKNOWN: u32 = 452;

/// `clone3` hides its flags from the filter; without it, libraries fall back on `clone`.
const SEEM_MISSING: &[c_long] = &[libc::SYS_clone3, libc::SYS_io_uring_setup];

#[rustfmt::skip]
const REFUSED: &[c_long] = &[
    libc::SYS_socket, libc::SYS_connect, libc::SYS_bind,
    // Other processes.
    libc::SYS_ptrace, libc::SYS_process_vm_readv, libc::SYS_process_vm_writev, libc::SYS_pidfd_send_signal,
    libc::SYS_pidfd_getfd, libc::SYS_setpriority, libc::SYS_unshare, libc::SYS_setns,
    // Changes to files that Landlock does not see.
    libc::SYS_fchmod, libc::SYS_fchmodat, libc::SYS_fchown, libc::SYS_fchownat, libc::SYS_utimensat,
    libc::SYS_truncate, libc::SYS_setxattr, libc::SYS_lsetxattr, libc::SYS_fsetxattr, libc::SYS_removexattr,
    libc::SYS_lremovexattr, libc::SYS_fremovexattr,
    // Objects that would outlive the process.
    libc::SYS_shmget, libc::SYS_msgget, libc::SYS_semget, libc::SYS_mq_open, libc::SYS_add_key, libc::SYS_keyctl,
];

/// Old forms that newer machines lack.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const REFUSED_HERE: &[c_long] = &[
    libc::SYS_fork, libc::SYS_vfork, libc::SYS_chmod, libc::SYS_chown, libc::SYS_lchown, libc::SYS_utime,
    libc::SYS_utimes, libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const REFUSED_HERE: &[c_long] = &[];

/// Calls whose first argument must be the process itself.
#[rustfmt::skip]
const ON_ITSELF: &[c_long] = &[
    libc::SYS_kill, libc::SYS_tkill, libc::SYS_tgkill, libc::SYS_rt_sigqueueinfo, libc::SYS_rt_tgsigqueueinfo,
    libc::SYS_prlimit64,
];

pub struct CallFilter {
    program: Vec<sock_filter>,
    /// The instructions that compare with the process's id.
    pid_slots: Vec<usize>,
}

impl CallFilter {
    pub fn new() -> Self {
        let mut program = vec![load(ARCH), jump(BPF_JEQ, ARCHITECTURE.unwrap_or(0), 1, 0), answer(MISSING)];
        program.extend([load(NUMBER), jump(BPF_JGE, FIRST_UNKNOWN, 0, 1), answer(MISSING)]);
        let mut rule = |calls: &[c_long], body: &[sock_filter]| {
            for (index, &call) in calls.iter().enumerate() {
                let later = (calls.len() - 1 - index) as u8;
                program.push(jump(
                    BPF_JEQ,
                    call as u32,
                    later,
                    if later == 0 { body.len() as u8 } else { 0 },
                ));
            }
            program.extend_from_slice(body);
        };
        let (argument, allow, refuse) = (load(FIRST_ARGUMENT), answer(ALLOW), answer(REFUSE));
        rule(SEEM_MISSING, &[answer(MISSING)]);
        rule(&[REFUSED, REFUSED_HERE].concat(), &[refuse]);
        // 0 means the caller or its group, in which it is alone.
        rule(ON_ITSELF, &[argument, jump(BPF_JEQ, OWN_PID, 1, 0), jump(BPF_JEQ, 0, 0, 1), allow, refuse]);
        rule(&[libc::SYS_clone], &[argument, jump(BPF_JSET, libc::CLONE_THREAD as u32, 0, 1), allow, refuse]);
        rule(
            &[libc::SYS_prctl],
            &[argument, jump(BPF_JEQ, libc::PR_SET_PDEATHSIG as u32, 1, 0), allow, refuse],
        );
        program.push(allow);
        let pid_slots = (0..program.len()).filter(|&index| program[index].k == OWN_PID).collect();
        Self { program, pid_slots }
    }

    /// Filters the calling thread, and all that it starts.
    pub fn enter(&mut self) -> io::Result<()> {
        let pid = rustix::process::getpid().as_raw_pid() as u32;
        for &slot in &self.pid_slots {
            self.program[slot].k = pid;
        }
        let program = libc::sock_fprog { len: self.program.len() as u16, filter: self.program.as_mut_ptr() };
        // Without this flag, kernels before 5.16 slow a filtered process down with Spectre defences.
        let flags = libc::SECCOMP_FILTER_FLAG_SPEC_ALLOW;
        // SAFETY: the kernel copies the program, which outlives the call.
        match unsafe { libc::syscall(libc::SYS_seccomp, libc::SECCOMP_SET_MODE_FILTER, flags, &program) } {
            0 => Ok(()),
            _ => Err(io::Error::last_os_error()),
        }
    }

    /// Filters the calling thread, and says whether a call is then refused.
    pub fn works() -> bool {
        ARCHITECTURE.is_some()
            && Self::new().enter().is_ok()
            && std::os::unix::net::UnixDatagram::unbound().is_err()
    }
}

fn load(offset: u32) -> sock_filter {
    sock_filter { code: (BPF_LD | BPF_W | BPF_ABS) as u16, jt: 0, jf: 0, k: offset }
}

/// Skips `if_so` instructions if the loaded word passes `test` against `value`, and `if_not` otherwise.
fn jump(test: u32, value: u32, if_so: u8, if_not: u8) -> sock_filter {
    sock_filter { code: (BPF_JMP | test) as u16, jt: if_so, jf: if_not, k: value }
}

fn answer(action: u32) -> sock_filter {
    sock_filter { code: BPF_RET as u16, jt: 0, jf: 0, k: action }
}
