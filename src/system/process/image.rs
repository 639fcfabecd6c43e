//! Tells a program that was too large to load from one that crashed. Linux ends both with SIGSEGV.

use std::fs::File;
use std::os::unix::fs::FileExt;
use std::path::Path;

/// Whether the program's static data is over `limit` and more than this machine will grant at all.
pub fn is_too_large_to_load(program: &Path, limit: u64) -> bool {
    largest_segment(program).is_some_and(|bytes| bytes > limit && !can_reserve(bytes))
}

/// `None` for anything but a 64-bit little-endian ELF file.
fn largest_segment(program: &Path) -> Option<u64> {
    const MAGIC: u64 = u64::from_le_bytes(*b"\x7fELF\x02\x01\0\0");
    const TABLE_OFFSET: u64 = 32;
    const ENTRY_COUNT: u64 = 56;
    const ENTRY_BYTES: u64 = 56;
    const SIZE_IN_MEMORY: u64 = 40;

    let file = File::open(program).ok()?;
    let number = |offset: u64, width: usize| {
        let mut bytes = [0; 8];
        file.read_exact_at(&mut bytes[..width], offset).ok().map(|()| u64::from_le_bytes(bytes))
    };
    number(0, 6).filter(|&magic| magic == MAGIC)?;
    let (table, count) = (number(TABLE_OFFSET, 4)?, number(ENTRY_COUNT, 2)?);
    (0..count).filter_map(|entry| number(table + entry * ENTRY_BYTES + SIZE_IN_MEMORY, 8)).max()
}

fn can_reserve(bytes: u64) -> bool {
    let Ok(length) = usize::try_from(bytes) else { return false };
    let (access, flags) = (libc::PROT_READ | libc::PROT_WRITE, libc::MAP_PRIVATE | libc::MAP_ANON);
    // SAFETY: the mapping is new, never touched, and removed at once.
    unsafe {
        let start = libc::mmap(std::ptr::null_mut(), length, access, flags, -1, 0);
        start != libc::MAP_FAILED && libc::munmap(start, length) == 0
    }
}

#[cfg(all(test, target_os = "linux", target_arch = "x86_64"))]
mod tests {
    use std::time::Duration;

    use crate::system::process::{Command, Exceeded, Limits, run_tool};

    #[test]
    fn static_data_that_cannot_be_mapped_is_a_memory_limit() {
        let folder = tempfile::tempdir().unwrap();
        let source = "volatile char table[1L << 47]; int main(void) { return table[0]; }";
        std::fs::write(folder.path().join("large.c"), source).unwrap();
        let limits = Limits { time: Duration::from_secs(30), memory: 1 << 30, output: 1000 };
        let run = |command: Command| run_tool(&command, folder.path(), &limits, &Default::default()).unwrap();
        // Rust links with `cc`, so it is there.
        assert!(run(Command::new("/bin/sh").args(["-c", "cc large.c"])).exit.success());
        assert_eq!(run(Command::new(folder.path().join("a.out"))).exceeded, Some(Exceeded::Memory));
    }
}
