//! The part of every Rust driver that is compiled once: it serves cases as `docs/drivers.md` says.
//!
//! Whatever is generic here is compiled again for each solution, so it stays a thin shell.

mod decode;
mod encode;
mod panics;
mod stack_dump;
mod table;

use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::io::{FromRawFd, IntoRawFd};
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant};

pub use decode::{Decode, Input, Integer};
pub use encode::{Encode, Link, Output};
pub use table::{Argument, Field, Node, Pointer, Table};

const STAGE: usize = 0;
const STEP: usize = 4;
const END: usize = 8;
const RECORDS: usize = 16;
const BATCH_END: usize = 1 << 20;

extern "C" {
    fn mmap(
        address: *mut u8,
        length: usize,
        protection: i32,
        flags: i32,
        file: i32,
        offset: isize,
    ) -> *mut u8;
    fn dup2(from: i32, to: i32) -> i32;
    fn _exit(code: i32) -> !;
}

/// Stands in for the C library's, from which `HashMap` takes its seed: a failure then repeats.
#[cfg(target_os = "linux")]
#[no_mangle]
unsafe extern "C" fn getrandom(buffer: *mut u8, length: usize, _flags: u32) -> isize {
    static STATE: AtomicU32 = AtomicU32::new(0);
    for index in 0..length {
        let state = STATE.fetch_add(0x9e37_79b9, Ordering::Relaxed);
        *buffer.add(index) = ((state ^ state >> 15).wrapping_mul(0x85eb_ca6b) >> 24) as u8;
    }
    length as isize
}

#[derive(Clone, Copy)]
struct Board {
    start: *mut u8,
    length: usize,
}

impl Board {
    fn open() -> Board {
        const READ_WRITE: i32 = 3;
        const SHARED: i32 = 1;
        let file = unsafe { File::from_raw_fd(5) };
        let length = file.metadata().expect("the board is open").len() as usize;
        let start = unsafe { mmap(std::ptr::null_mut(), length, READ_WRITE, SHARED, 5, 0) };
        assert!(start as isize != -1, "the board cannot be mapped");
        Board { start, length }
    }

    fn set(self, field: usize, value: usize) {
        unsafe { &*(self.start.add(field) as *const AtomicU32) }.store(value as u32, Ordering::Release);
    }

    fn put(self, offset: usize, bytes: &[u8]) -> usize {
        assert!(offset + bytes.len() <= self.length);
        unsafe { self.start.add(offset).copy_from_nonoverlapping(bytes.as_ptr(), bytes.len()) };
        offset + bytes.len()
    }
}

/// One case on its way through a driver.
pub struct Case<'a> {
    pub input: Input<'a>,
    pub output: Output,
    /// Which function to call, where one program serves several.
    pub choice: usize,
    board: Board,
    index: usize,
    began: Option<Instant>,
    spent: Duration,
}

impl Case<'_> {
    #[inline(never)]
    pub fn begin(&mut self) {
        self.board.set(STEP, 3 * self.index + 1);
        self.began = Some(Instant::now());
    }

    /// Being handed the result keeps the optimiser from moving the call past this point, or dropping it.
    #[inline(never)]
    pub fn end(&mut self, result: &dyn Anything) {
        std::hint::black_box(result);
        if let Some(began) = self.began.take() {
            self.spent = began.elapsed();
        }
        self.board.set(STEP, 3 * self.index + 2);
    }

    /// Runs the case, leaves its record in the output, and tells whether the batch may go on.
    fn run(&mut self, driver: fn(&mut Case), room: usize) -> bool {
        self.output.reset(room);
        self.spent = Duration::ZERO;
        let returned = panic::catch_unwind(AssertUnwindSafe(|| driver(self))).is_ok();
        let report = panics::take_report();
        if !returned {
            self.end(&());
            self.output.reset(room);
            self.output.text(b'E', report.as_bytes());
        }
        if self.output.is_full() {
            self.output.reset(room);
            self.output.bytes.push(b'O');
            return false;
        }
        returned
    }
}

pub trait Anything {}
impl<T> Anything for T {}

/// A debugger passes on no descriptors.
fn open_channels() {
    for (name, descriptor) in [("judge-request", 3), ("/dev/null", 4), ("judge-board", 5)] {
        let file = File::options().read(true).write(true).open(name).expect("the judge made the file");
        unsafe { dup2(file.into_raw_fd(), descriptor) };
    }
}

pub fn serve(driver: fn(&mut Case)) -> ! {
    if std::env::var_os("JUDGE_DEBUGGER").is_some() {
        open_channels();
    }
    let (mut requests, mut bell) = unsafe { (File::from_raw_fd(3), File::from_raw_fd(4)) };
    let board = Board::open();
    let choice = std::env::args_os().nth(1).and_then(|word| word.to_str()?.parse().ok()).unwrap_or(0);
    panics::install_hook();
    board.set(STAGE, 2);
    let mut request = Vec::new();
    loop {
        let _ = std::io::stdout().flush();
        let count = bell.write_all(&[0]).and_then(|()| receive(&mut requests, &mut request));
        let Ok(count) = count else { unsafe { _exit(0) } };
        let (input, output) = (Input::new(&request), Output::default());
        let mut case = Case { input, output, choice, board, index: 0, began: None, spent: Duration::ZERO };
        let (mut end, mut goes_on) = (RECORDS, true);
        while goes_on && case.index < count && end <= BATCH_END {
            goes_on = case.run(driver, board.length.saturating_sub(end + 8));
            end = board.put(end, &(case.spent.as_nanos() as u64).to_le_bytes());
            end = board.put(end, &case.output.bytes);
            case.index += 1;
            board.set(END, end);
            board.set(STEP, 3 * case.index);
        }
    }
}

fn receive(requests: &mut File, request: &mut Vec<u8>) -> std::io::Result<usize> {
    let mut header = [0; 8];
    requests.read_exact(&mut header)?;
    let header = u64::from_le_bytes(header);
    request.resize((header >> 32) as usize, 0);
    requests.read_exact(request)?;
    Ok(header as u32 as usize)
}
