//! What C and C++ share: reading source, choosing and running a compiler, and one runtime.

pub mod arguments;
pub mod compiler;
mod crash;
pub mod declarations;
pub mod diagnostics;
pub mod edits;
pub mod files;
pub mod nodes;
pub mod outline;
pub mod probe;
pub mod tokens;
pub mod types;

use super::Descriptor;

pub const DESCRIPTOR: Descriptor = Descriptor {
    local_files: files::local_files,
    explain_crash: crash::explain,
    tells_of_crash: crash::is_reported,
    without_crash_report: crash::without_report,
    ..Descriptor::DEFAULT
};
