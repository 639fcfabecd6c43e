//! Chooses among the installed compilers, and learns what the chosen one can do.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::languages::{Probe, Toolchain, ToolchainError};
use crate::system::Command;

/// The toolchain's facts. The flags are separated by spaces.
pub const STANDARD: &str = "standard";
pub const COMPILE_FLAGS: &str = "compile";
pub const LINK_FLAGS: &str = "link";
/// Where a Clang keeps its libc++, if that is outside the system's folders.
pub const LIBRARY_FOLDER: &str = "library folder";
/// Among the link flags where crashes can name their lines.
pub const BACKTRACE: &str = "-lbacktrace";

/// What a language asks of a compiler.
pub struct Requirements {
    pub programs: &'static [&'static str],
    /// As `-x` spells the language.
    pub language: &'static str,
    /// The most wanted first.
    pub standards: &'static [&'static str],
    /// A quick trial that compiles only where a wanted feature of the language exists.
    pub feature: Option<(&'static str, &'static str)>,
    /// A trial of the library, with a `main`.
    pub trial: &'static str,
}

struct Candidate {
    program: PathBuf,
    version: String,
    /// The index of the best standard not yet seen to fail.
    standard: usize,
    has_feature: bool,
}

impl Candidate {
    fn is_clang(&self) -> bool {
        self.version.contains("clang")
    }

    /// Among equals GCC wins, as most sites use it, and then the newest.
    fn rank(&self) -> impl Ord + use<> {
        let mut numbers =
            self.version.split_whitespace().filter_map(|word| word.split_once('.')?.0.parse::<u32>().ok());
        (self.has_feature, std::cmp::Reverse(self.standard), !self.is_clang(), numbers.next())
    }
}

pub fn is_clang(toolchain: &Toolchain) -> bool {
    toolchain.version.contains("clang")
}

/// Of `programs`, Clang's names for a GCC, and GCC's for a Clang.
pub fn other_vendor(toolchain: &Toolchain, programs: &[&'static str]) -> Vec<&'static str> {
    let start = if is_clang(toolchain) { "g" } else { "clang" };
    programs.iter().copied().filter(|name| name.starts_with(start)).collect()
}

/// The user's flags can choose another library or linker, so the trials have them too. If the trials fail on
/// them, they are left for the build, whose error says more.
pub fn probe(probe: &Probe, wanted: &Requirements) -> Result<Toolchain, ToolchainError> {
    let flags = &probe.overrides.flags;
    try_compilers(probe, wanted, flags).or_else(|error| {
        let mut toolchain = if flags.is_empty() { Err(error) } else { try_compilers(probe, wanted, &[]) }?;
        // The library that was missing may be installed next, and only as a shared one.
        toolchain.facts.insert(LINK_FLAGS.to_owned(), toolchain.fact(LINK_FLAGS).replace("-static", ""));
        Ok(toolchain)
    })
}

fn try_compilers(
    probe: &Probe,
    wanted: &Requirements,
    own_flags: &[String],
) -> Result<Toolchain, ToolchainError> {
    let unwritable =
        |error| ToolchainError(format!("cannot try the compiler in a temporary folder: {error}"));
    let folder = tempfile::tempdir().map_err(unwritable)?;
    let write = |name: &str, text: &str| {
        let path = folder.path().join(name);
        std::fs::write(&path, text).map(|()| path).map_err(unwritable)
    };
    let (trial, object) = (write("trial", wanted.trial)?, folder.path().join("trial.o"));
    let feature = write("feature", wanted.feature.map_or("", |(_, code)| code))?;
    let compile = |program: &Path, standard: usize, file: &Path| {
        let standard = format!("-std={}", wanted.standards[standard]);
        let command = Command::new(program).arg(standard).arg("-w").args(own_flags);
        probe.ask(&command.args(["-x", wanted.language, "-c"]).arg(file).arg("-o").arg(&object))
    };

    let mut failure = ToolchainError(String::new());
    let mut candidates = Vec::new();
    for program in distinct(probe.candidates(wanted.programs)?) {
        match probe.ask(&Command::new(&program).arg("--version")) {
            Ok(text) => {
                let has_feature = wanted.feature.is_some() && compile(&program, 0, &feature).is_ok();
                let version = text.lines().next().unwrap_or_default().to_owned();
                candidates.push(Candidate { program, version, standard: 0, has_feature });
            }
            Err(error) => failure = error,
        }
    }
    // A compiler may know a standard whose library it cannot read, so the best is tried until one passes.
    let best = loop {
        candidates.retain(|candidate| candidate.standard < wanted.standards.len());
        candidates.sort_by_key(Candidate::rank);
        let Some(mut best) = candidates.pop() else { return Err(failure) };
        match compile(&best.program, best.standard, &trial) {
            Ok(_) => break best,
            Err(error) => failure = error,
        }
        (best.standard, best.has_feature) = (best.standard + 1, false);
        candidates.push(best);
    };

    let link = |flags: &[&str]| {
        let command = Command::new(&best.program).arg(&object).args(flags).args(own_flags);
        probe.ask(&command.arg("-o").arg(folder.path().join("linked")))
    };
    let link_flags = link_flags(link)?;
    let empty = write("empty", "")?;
    let compile_flags = [
        "-fno-finite-loops",
        "-ftrack-macro-expansion=0",
        "-fno-diagnostics-show-caret",
        "-fno-caret-diagnostics",
        "-fmax-errors=20",
    ];
    let ask = |flags: &[&str]| probe.ask(&Command::new(&best.program).args(flags));
    let empty = empty.to_string_lossy();
    let works = |flag: &&str| ask(&["-Werror", flag, "-fsyntax-only", "-x", wanted.language, &empty]).is_ok();
    let mut facts = BTreeMap::from([
        (STANDARD.to_owned(), wanted.standards[best.standard].to_owned()),
        (COMPILE_FLAGS.to_owned(), compile_flags.into_iter().filter(works).collect::<Vec<_>>().join(" ")),
        (LINK_FLAGS.to_owned(), link_flags.join(" ")),
    ]);
    facts.extend(
        wanted.feature.filter(|_| best.has_feature).map(|(name, _)| (name.to_owned(), "yes".to_owned())),
    );
    if best.is_clang() {
        // It answers with the bare name when it has no such file.
        let library = ask(&["-print-file-name=libc++.so.1"]).ok().filter(|path| path.starts_with('/'));
        let library = library.and_then(|path| Path::new(&path).canonicalize().ok());
        let folder =
            library.as_deref().and_then(Path::parent).filter(|folder| !folder.starts_with("/usr/lib"));
        facts.extend(folder.map(|folder| (LIBRARY_FOLDER.to_owned(), folder.to_string_lossy().into_owned())));
    }
    let version = format!("{}, -std={}", best.version, wanted.standards[best.standard]);
    Ok(Toolchain { program: best.program, version, facts, ..Toolchain::default() })
}

/// The optional flags with which a link works: all at once where it does, which is the usual case.
fn link_flags(
    link: impl Fn(&[&str]) -> Result<String, ToolchainError>,
) -> Result<Vec<&'static str>, ToolchainError> {
    const OPTIONAL: [&str; 3] = ["-static", "-fuse-ld=gold", BACKTRACE];
    if link(&OPTIONAL).is_ok() {
        return Ok(OPTIONAL.to_vec());
    }
    link(&[])?;
    let mut kept = Vec::new();
    for flag in OPTIONAL {
        kept.push(flag);
        if link(&kept).is_err() {
            kept.pop();
        }
    }
    Ok(kept)
}

/// Drops the later names of one compiler. The name stays unresolved, since it selects C or C++.
fn distinct(mut programs: Vec<PathBuf>) -> Vec<PathBuf> {
    let mut seen = std::collections::BTreeSet::new();
    programs.retain(|program| seen.insert(program.canonicalize().unwrap_or_else(|_| program.clone())));
    programs
}
