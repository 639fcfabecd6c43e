//! The channels to a program: files in memory, and pipes that are read without blocking and in bounded space.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, PipeReader, PipeWriter};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, BorrowedFd};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;

/// What a pipe holds by default.
const PIPE_BYTES: usize = 64 << 10;
const FIRST_PRINTS: usize = 8 << 10;
const LAST_WORDS: usize = 32 << 10;

/// A pipe from a program. The judge keeps both ends, so it is never woken by a mere close.
pub struct Pipe {
    reader: PipeReader,
    writer: Option<PipeWriter>,
}

impl Pipe {
    pub fn new() -> io::Result<Self> {
        let (reader, writer) = io::pipe()?;
        rustix::io::ioctl_fionbio(&reader, true)?;
        Ok(Self { reader, writer: Some(writer) })
    }

    pub fn reader(&self) -> BorrowedFd<'_> {
        self.reader.as_fd()
    }

    pub fn writer(&self) -> BorrowedFd<'_> {
        self.writer.as_ref().expect("a pipe is given to its program before its writer is closed").as_fd()
    }

    /// Leaves the writing end to the program alone, so that its close shows.
    pub(super) fn close_writer(&mut self) {
        self.writer = None;
    }

    /// Passes on what the pipe holds now. A flood does not keep the caller here.
    pub fn drain(&self, mut sink: impl FnMut(&[u8])) -> io::Result<()> {
        let mut buffer = [MaybeUninit::uninit(); PIPE_BYTES];
        // A program can enlarge its pipe to 16 times the default.
        for _ in 0..16 {
            match rustix::io::read(&self.reader, &mut buffer) {
                Ok((bytes, spare)) => {
                    sink(bytes);
                    if !spare.is_empty() {
                        break;
                    }
                }
                Err(Errno::AGAIN) => break,
                Err(error) => return Err(error.into()),
            }
        }
        Ok(())
    }
}

/// The start and the end of a stream, and its length.
pub struct Excerpt {
    pub head: Vec<u8>,
    pub total: u64,
    /// The last of the bytes that follow the head.
    tail: VecDeque<u8>,
    head_room: usize,
    tail_room: usize,
}

impl Excerpt {
    pub fn new(head_room: u64, tail_room: usize) -> Self {
        let head_room = usize::try_from(head_room).unwrap_or(usize::MAX);
        Self { head: Vec::new(), total: 0, tail: VecDeque::new(), head_room, tail_room }
    }

    /// Keeps the start of a solution's prints, or `all` that it may print, and room for a runtime's last words.
    pub fn of_prints(all: Option<u64>) -> Self {
        Self::new(all.unwrap_or(FIRST_PRINTS as u64), LAST_WORDS)
    }

    pub fn push(&mut self, bytes: &[u8]) {
        self.total += bytes.len() as u64;
        let (head, rest) = bytes.split_at(bytes.len().min(self.head_room - self.head.len()));
        self.head.extend_from_slice(head);
        self.tail.extend(&rest[rest.len().saturating_sub(self.tail_room)..]);
        self.tail.drain(..self.tail.len().saturating_sub(self.tail_room));
    }

    /// The whole stream if it is short, or else its end.
    pub fn ending(&self) -> String {
        let is_whole = self.total == (self.head.len() + self.tail.len()) as u64;
        let head = if is_whole { &self.head[self.head.len().saturating_sub(LAST_WORDS)..] } else { &[] };
        let (older, newer) = self.tail.as_slices();
        String::from_utf8_lossy(&[head, older, newer].concat()).into_owned()
    }

    /// All that was kept.
    pub fn into_bytes(mut self) -> Vec<u8> {
        self.head.extend(self.tail);
        self.head
    }
}

/// A file without a name, kept in memory where the system can.
pub fn memory_file() -> io::Result<File> {
    #[cfg(target_os = "linux")]
    if !super::is_portable()
        && let Ok(file) = rustix::fs::memfd_create("judge", rustix::fs::MemfdFlags::CLOEXEC)
    {
        return Ok(file.into());
    }
    tempfile::tempfile()
}

/// Waits until a descriptor is ready or the time is up, and says which of `readers` are ready.
pub fn wait_for<const N: usize>(
    readers: [BorrowedFd; N],
    writer: Option<BorrowedFd>,
    timeout: Duration,
) -> io::Result<[bool; N]> {
    let reading = readers.iter().map(|reader| PollFd::new(reader, PollFlags::IN));
    let mut watched: Vec<_> =
        reading.chain(writer.iter().map(|writer| PollFd::new(writer, PollFlags::OUT))).collect();
    let timeout = Timespec::try_from(timeout).map_err(io::Error::other)?;
    rustix::io::retry_on_intr(|| poll(&mut watched, Some(&timeout)))?;
    Ok(std::array::from_fn(|index| !watched[index].revents().is_empty()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_excerpt_is_whole_until_it_must_drop_the_middle() {
        let mut excerpt = Excerpt::new(2, 3);
        excerpt.push(b"abc");
        excerpt.push(b"de");
        assert_eq!(excerpt.ending(), "abcde");
        excerpt.push(b"fg");
        assert_eq!((excerpt.ending().as_str(), excerpt.total), ("efg", 7));
        assert_eq!(excerpt.into_bytes(), b"abefg");
    }
}
