//! What the judge and a launcher say to each other: counted JSON on a socket, with descriptors attached.

use std::ffi::OsString;
use std::io::{self, IoSlice, IoSliceMut, Read, Write};
use std::mem::MaybeUninit;
use std::os::fd::{BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;

use rustix::io::{FdFlags, fcntl_setfd, retry_on_intr};
use rustix::net::{
    RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer, SendAncillaryMessage,
    SendFlags, recvmsg, sendmsg,
};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Command, Ended, Limits, Protections};

/// The environment variable that tells a launcher what it is.
pub const MARKER: &str = "OA_JUDGE_LAUNCHER";

/// A program gets at most descriptors 0 to 5.
pub const MAX_DESCRIPTORS: usize = 6;

/// The first message, which holds for all of a launcher's programs.
#[derive(Serialize, Deserialize)]
pub struct Launch {
    pub command: Command,
    pub limits: Limits,
    pub role: Role,
}

#[derive(Serialize, Deserialize)]
pub enum Role {
    /// One process, which works in the scratch folder.
    Solution(Protections),
    /// A tree of processes, which works in `folder`.
    Tool { folder: OsString },
}

#[derive(Serialize, Deserialize)]
pub enum Instruction {
    /// Start the program with more arguments. The attached descriptors become its 0, 1, 2 and so on.
    Start(Vec<OsString>),
    Signal(i32),
    Kill,
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Ready { scratch: OsString },
    Started { pid: i32 },
    Ended(Ended),
    Failed(String),
}

pub fn send(mut socket: &UnixStream, message: &impl Serialize, attached: &[BorrowedFd]) -> io::Result<()> {
    let mut bytes = vec![0; 4];
    serde_json::to_writer(&mut bytes, message)?;
    let length = (bytes.len() - 4) as u32;
    bytes[..4].copy_from_slice(&length.to_le_bytes());

    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(MAX_DESCRIPTORS))];
    let mut control = SendAncillaryBuffer::new(&mut space);
    if !attached.is_empty() {
        control.push(SendAncillaryMessage::ScmRights(attached));
    }
    let sent = retry_on_intr(|| sendmsg(socket, &[IoSlice::new(&bytes)], &mut control, SendFlags::empty()))?;
    socket.write_all(&bytes[sent..])
}

/// Waits for a message. The other side's end is an error.
pub fn receive<T: DeserializeOwned>(mut socket: &UnixStream) -> io::Result<(T, Vec<OwnedFd>)> {
    let mut length = [0; 4];
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(MAX_DESCRIPTORS))];
    let mut control = RecvAncillaryBuffer::new(&mut space);
    let received = retry_on_intr(|| {
        recvmsg(socket, &mut [IoSliceMut::new(&mut length)], &mut control, RecvFlags::empty())
    })?;
    let mut attached = Vec::new();
    for message in control.drain() {
        if let RecvAncillaryMessage::ScmRights(descriptors) = message {
            attached.extend(descriptors);
        }
    }
    attached.iter().try_for_each(|descriptor| fcntl_setfd(descriptor, FdFlags::CLOEXEC))?;

    socket.read_exact(&mut length[received.bytes..])?;
    let mut bytes = vec![0; u32::from_le_bytes(length) as usize];
    socket.read_exact(&mut bytes)?;
    Ok((serde_json::from_slice(&bytes)?, attached))
}
