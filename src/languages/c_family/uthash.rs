//! Finds uthash, and tells a gap in its stand-in from the compiler's words.

use std::path::{Path, PathBuf};

use super::diagnostics::Errors;
use super::files::include_folders;
use crate::languages::libraries::{Search, apt_install, env_folders};
use crate::languages::{BuildError, Job, Library};

/// The stand-in's words for a macro that it lacks, which go on with the macro's name.
const LACKS: &str = "the stand-in for uthash lacks ";

/// The library's other headers, which have no stand-in.
const HEADERS: [&str; 5] = ["utarray.h", "utlist.h", "utringbuffer.h", "utstack.h", "utstring.h"];

pub fn find(search: &Search) -> Vec<Library> {
    let flagged = include_folders(search.overrides).map(Path::to_owned);
    let usual = ["/usr/local/include", "/usr/include", "/opt/homebrew/include"].map(PathBuf::from);
    let folders = (search.near.iter().cloned().chain(flagged))
        .chain(["CPATH", "C_INCLUDE_PATH"].into_iter().flat_map(env_folders))
        .chain(search.toolchain.folders(&["include"]))
        .chain(usual);
    let install = apt_install("uthash-dev").unwrap_or_else(|| "brew install uthash".to_owned());
    vec![Library::new(
        "uthash",
        install,
        folders.map(|folder| folder.join("uthash.h")).find(|header| header.is_file()),
    )]
}

/// The flag that puts the real headers where the stand-in looks for them.
pub fn flag(job: &Job) -> Option<String> {
    Some(format!("-idirafter{}", job.toolchain.libraries.first()?.place.as_ref()?.parent()?.display()))
}

pub fn gap(job: &Job, errors: &Errors) -> Option<BuildError> {
    let wanted = |message: &str| {
        let header = HEADERS.into_iter().find(|header| message.trim_start_matches('\'').starts_with(header));
        Some(format!(
            "`{}`",
            header.or(message.split_once(LACKS).map(|(_, name)| name.trim_matches(['"', '\\'])))?
        ))
    };
    Some(job.toolchain.libraries.first()?.gap(job.source, &errors.messages().find_map(wanted)?))
}
