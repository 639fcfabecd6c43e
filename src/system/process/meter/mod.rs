//! Measures live processes. A reading is `None` once the process is gone.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
mod system;

use std::time::Duration;

pub use system::{Process, is_suspended};

#[derive(Default)]
pub struct Size {
    /// Resident bytes: of one process, the high-water mark where the system keeps one.
    pub memory: u64,
    pub threads: u64,
}

pub enum Meter {
    Process(Process),
    /// A process group, by its id.
    Group(i32),
    Gone,
}

impl Meter {
    pub fn cpu(&self) -> Option<Duration> {
        match self {
            Self::Process(process) => process.cpu(),
            Self::Group(id) => Some(members(*id).filter_map(|member| member.cpu_with_children()).sum()),
            Self::Gone => None,
        }
    }

    pub fn size(&self) -> Option<Size> {
        match self {
            Self::Process(process) => process.size(),
            // A compiler starts threads by the number of cores, so they are not counted.
            Self::Group(id) => {
                let memory = members(*id).filter_map(|member| member.size()).map(|size| size.memory).sum();
                Some(Size { memory, threads: 0 })
            }
            Self::Gone => None,
        }
    }

    /// Whether no thread runs, or waits for a CPU or a disk.
    pub fn is_asleep(&self) -> bool {
        match self {
            Self::Process(process) => process.is_asleep(),
            Self::Group(id) => members(*id).all(|member| member.is_asleep()),
            Self::Gone => false,
        }
    }
}

fn members(group: i32) -> impl Iterator<Item = Process> {
    system::group_members(group).into_iter().map(Process::new)
}
