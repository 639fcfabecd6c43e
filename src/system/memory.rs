//! How much memory the judge itself has.

use std::fs;

use rustix::process::{Resource, getrlimit};

/// The bytes that the judge may take, as far as its limits, its container and the machine tell.
pub fn available_memory() -> u64 {
    let number_in = |file: &str, label: &str| -> Option<u64> {
        fs::read_to_string(file).ok()?.split_once(label)?.1.split_whitespace().next()?.parse().ok()
    };
    let group = fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
    let group = group.lines().find_map(|line| line.strip_prefix("0::")).unwrap_or_default();
    let bounds = [
        getrlimit(Resource::As).current,
        getrlimit(Resource::Data).current,
        number_in(&format!("/sys/fs/cgroup{group}/memory.max"), ""),
        number_in("/proc/meminfo", "MemAvailable:").map(|kib| kib << 10),
    ];
    bounds.into_iter().flatten().min().unwrap_or(u64::MAX)
}
