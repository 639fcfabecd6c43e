//! Puts the layers together, and finds out which of them this kernel has.

use std::io;
use std::path::Path;

use rustix::thread::{CapabilitySet, capabilities, set_capabilities, set_no_new_privs};

use super::Protections;
use super::calls::CallFilter;
use super::files::{self, FileRules};
use crate::system::process::Command;

pub struct Confinement {
    calls: Option<CallFilter>,
    files: Option<FileRules>,
}

impl Confinement {
    pub fn new(layers: Protections, command: &Command, scratch: &Path) -> Self {
        Self {
            calls: layers.seccomp.then(CallFilter::new),
            files: layers.landlock.then(|| FileRules::new(command, scratch)),
        }
    }

    /// Call this before each child is made.
    pub fn prepare(&mut self) -> io::Result<()> {
        self.files.as_mut().map_or(Ok(()), FileRules::prepare)
    }

    /// Confines the calling process for good. It does not allocate.
    pub fn enter(&mut self) -> io::Result<()> {
        if self.calls.is_none() && self.files.is_none() {
            return Ok(());
        }
        set_no_new_privs(true)?;
        drop_capabilities()?;
        self.files.as_ref().map_or(Ok(()), FileRules::enter)?;
        self.calls.as_mut().map_or(Ok(()), CallFilter::enter)
    }
}

/// Of root's capabilities, keeps only the one that reaches a toolchain in another user's home.
fn drop_capabilities() -> io::Result<()> {
    let mut sets = capabilities(None)?;
    if !sets.permitted.is_empty() {
        sets.permitted &= CapabilitySet::DAC_OVERRIDE;
        sets.effective &= CapabilitySet::DAC_OVERRIDE;
        sets.inheritable = CapabilitySet::empty();
        set_capabilities(None, sets)?;
    }
    Ok(())
}

/// Both layers bind only the thread that enters them, so a thread of its own can try them.
pub fn probe() -> Protections {
    let try_layers = || {
        if set_no_new_privs(true).is_err() {
            return Protections::NONE;
        }
        Protections { landlock: files::works(), seccomp: CallFilter::works() }
    };
    // A machine that is out of threads for a moment must not pass for one without the layers.
    let all = Protections { seccomp: true, landlock: true };
    std::thread::Builder::new().spawn(try_layers).ok().and_then(|thread| thread.join().ok()).unwrap_or(all)
}
