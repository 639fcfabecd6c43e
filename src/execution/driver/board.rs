//! The file in which a driver shows its progress and leaves its records. It is read with system calls and
//! never mapped, so nothing that a solution does to it can crash the judge.

use std::fs::File;
use std::io;
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::fs::FileExt;
use std::time::Duration;

use crate::execution::executor::Run;
use crate::execution::fault::Fault;
use crate::execution::setup::Setup;
use crate::model::Value;
use crate::model::value::wire::{Garbled, Reader};
use crate::system::process::{Exceeded, memory_file};

const FIRST_RECORD: u32 = 16;

/// A driver ends its batch once the records pass this offset.
const FULL: u64 = 1 << 20;

/// The stage of a driver that has loaded the user's file.
pub const SERVING: u32 = 2;

#[derive(Clone, Copy)]
pub struct Header {
    pub stage: u32,
    pub step: u32,
    end: u32,
}

pub struct Board {
    file: File,
    length: u64,
}

impl Board {
    pub fn new(output_limit: u64) -> io::Result<Self> {
        Self::in_file(memory_file()?, output_limit)
    }

    pub fn in_file(file: File, output_limit: u64) -> io::Result<Self> {
        // Some runtimes hold an offset in a signed 32-bit number.
        let length = FULL.saturating_add(output_limit).min(i32::MAX as u64);
        file.set_len(length)?;
        Ok(Self { file, length })
    }

    /// Makes it ready for a request.
    pub fn rewind(&self) -> io::Result<()> {
        self.file.write_all_at([0, FIRST_RECORD].map(u32::to_le_bytes).as_flattened(), 4)
    }

    /// A file that was cut short reads as nonsense, like any other damage.
    pub fn header(&self) -> io::Result<Header> {
        let mut fields = [[0xFF; 4]; 3];
        self.file.read_at(fields.as_flattened_mut(), 0)?;
        let [stage, step, end] = fields.map(u32::from_le_bytes);
        Ok(Header { stage, step, end })
    }

    /// The bytes of the whole records, or none if the header points outside the file.
    pub fn records(&self) -> io::Result<Vec<u8>> {
        let end = self.header()?.end;
        let length = if u64::from(end) <= self.length { end.saturating_sub(FIRST_RECORD) } else { 0 };
        let mut bytes = vec![0; length as usize];
        match self.file.read_exact_at(&mut bytes, FIRST_RECORD.into()) {
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Ok(Vec::new()),
            result => result.map(|()| bytes),
        }
    }
}

impl AsFd for Board {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.file.as_fd()
    }
}

/// Reads the record for `input`. Its time is by the driver's clock.
pub fn read_record(records: &mut Reader, setup: &Setup, input: &[Value]) -> Result<Run, Garbled> {
    let time = Duration::from_nanos(u64::from_le_bytes(records.array()?));
    let (before, past) = (records.rest(), |exceeded| Err(Fault::past(exceeded, &setup.limits)));
    let result = if matches!(before.first(), Some(b'E' | b'M' | b'O')) {
        match &records.array()? {
            b"E" => {
                let message = String::from_utf8_lossy(records.counted_bytes()?);
                Err(setup.error(&message, &message))
            }
            b"M" => past(Exceeded::Memory),
            _ => past(Exceeded::Output),
        }
    } else {
        let answer = records.answer(&setup.interface, input)?;
        let fits = (before.len() - records.rest().len()) as u64 <= setup.limits.output;
        if fits { Ok(answer) } else { past(Exceeded::Output) }
    };
    Ok(Run::new(result, time, 0))
}
