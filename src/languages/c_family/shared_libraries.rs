//! Where a dynamically linked solution finds the libraries that lie outside the system's folders.

use std::path::{Path, PathBuf};

use super::probe::LIBRARY_FOLDER;
use crate::languages::{Job, Toolchain};

/// The folders that the program must search as it starts: those that `flags` name, and its C++ library's.
pub fn folders(job: &Job) -> Vec<PathBuf> {
    let flags = &job.overrides.flags;
    let words: Vec<_> = flags
        .iter()
        .flat_map(|flag| flag.split(','))
        .filter(|word| !["-Wl", "-Xlinker"].contains(word))
        .collect();
    let named = words.iter().enumerate().filter_map(|(index, word)| {
        match ["-L", "-rpath=", "-rpath"].iter().find_map(|option| word.strip_prefix(option)) {
            Some("") => words.get(index + 1).map(Path::new),
            Some(joined) => Some(Path::new(joined)),
            None => Path::new(word).parent().filter(|_| is_shared_library(Path::new(word))),
        }
    });
    let own = Path::new(job.toolchain.fact(LIBRARY_FOLDER));
    named.chain([own]).filter(|folder| folder.is_absolute()).map(Path::to_owned).collect()
}

/// What it may read for that. A folder of the user's may hold other work, so only its libraries are opened.
pub fn readable(job: &Job) -> Vec<PathBuf> {
    let files = folders(job).into_iter().filter_map(|folder| folder.read_dir().ok()).flatten().flatten();
    let libraries = files.map(|file| file.path()).filter(|path| is_shared_library(path));
    let program = job.toolchain.program.canonicalize().unwrap_or_default();
    let real = Toolchain { program, ..Toolchain::default() };
    [job.toolchain, &real].iter().flat_map(|own| own.folders(&["lib", "lib64"])).chain(libraries).collect()
}

fn is_shared_library(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.split('.').skip(1).any(|part| part == "so" || part == "dylib")
}
