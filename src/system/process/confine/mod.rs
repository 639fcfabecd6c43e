//! Keeps a buggy solution away from the user's files, the network and other processes.

#[cfg(target_os = "linux")]
mod calls;
#[cfg(target_os = "linux")]
mod files;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "unconfined.rs")]
mod system;

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};
pub use system::Confinement;

/// The layers of confinement that are on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Protections {
    pub seccomp: bool,
    pub landlock: bool,
}

impl Protections {
    pub const NONE: Self = Self { seccomp: false, landlock: false };

    /// Each layer's name, whether it is on, and what it stops.
    pub fn describe(&self) -> Vec<(&'static str, bool, &'static str)> {
        vec![
            ("seccomp", self.seccomp, "new processes, sockets, and signals to other processes"),
            ("landlock", self.landlock, "reading your files, and writing outside a scratch folder"),
        ]
    }
}

/// The layers that a program gets: if it is `confined`, those that work on this machine, found by trying each.
pub fn protections(confined: bool) -> Protections {
    static FOUND: OnceLock<Protections> = OnceLock::new();
    if !confined || super::is_portable() { Protections::NONE } else { *FOUND.get_or_init(system::probe) }
}

/// Words for a runtime error of a confined solution, if its `text` shows that an action was refused.
pub fn explain_refusal(text: &str) -> Option<&'static str> {
    let text = text.to_lowercase();
    let mentions = |phrases: &[&str]| phrases.iter().any(|phrase| text.contains(phrase));
    // The system call filter answers EPERM, and the file rules answer EACCES.
    if mentions(&["operation not permitted", " eperm"]) {
        Some(
            "The sandbox refused an action: a solution may not start a process, open a socket, signal another \
             process or change a file's attributes. `--no-sandbox` lifts this.",
        )
    } else if mentions(&["permission denied", " eacces", "accessdeniedexception"]) {
        Some(
            "The sandbox refused access to a file: a solution may use only the files in its own scratch \
             folder, where it starts. `--no-sandbox` lifts this.",
        )
    } else {
        None
    }
}
