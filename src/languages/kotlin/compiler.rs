//! Finds Kotlin's compiler, and starts it in a fraction of the time that `kotlinc` takes.

use std::fs;
use std::path::{Path, PathBuf};

use crate::languages::build::write_files;
use crate::languages::java::runtime::{SHORT_RUN, UNVERIFIED, jdk, jvm, property};
use crate::languages::{BuildError, Job, Probe, Toolchain, ToolchainError};
use crate::system::{Command, Finished};

const OLDEST: [u32; 2] = [1, 9];
const ARCHIVE: &str = "kotlinc.jsa";

const OPTIONS: [&str; 9] = [
    "-no-stdlib",
    "-nowarn",
    "-Xdisable-default-scripting-plugin",
    "-Xrender-internal-diagnostic-names",
    // The driver makes a node before it has the links, and so passes null for them.
    "-Xno-param-assertions",
    // These spare a solution the start-up of method handles.
    "-Xlambdas=class",
    "-Xsam-conversions=class",
    "-d",
    "classes",
];

/// The toolchain's program is the `java` that `kotlinc` starts. That JVM tells where the jars are, past any wrapper.
pub fn probe(probe: &Probe) -> Result<Toolchain, ToolchainError> {
    let found = probe.program(&["kotlinc"])?;
    // Conda's wrapper needs this variable, which only an activated environment has.
    let real = found.canonicalize().unwrap_or_else(|_| found.clone());
    let prefix = real.ancestors().nth(2).unwrap_or(&real);
    let question = Command::new(&found).args(["-J-XshowSettings:properties", "-J--dry-run"]);
    let settings = probe.ask(&question.env("CONDA_PREFIX", prefix))?;
    let jar =
        Path::new(property(&settings, "java.class.path", &found)?).with_file_name("kotlin-compiler.jar");
    let state = jar.metadata().map_err(|_| ToolchainError(format!("{} is missing", jar.display())))?;

    // The compiler takes seconds to tell its own version.
    let recorded = fs::read_to_string(jar.with_file_name("../build.txt")).ok().or_else(|| {
        let mut records = fs::read_dir(prefix.join("conda-meta")).ok()?.flatten();
        records.find_map(|record| Some(record.file_name().to_str()?.strip_prefix("kotlin-")?.to_owned()))
    });
    let version = recorded.as_deref().and_then(|text| text.trim().split('-').next());
    let numbers =
        |version: &str| version.split('.').map_while(|part| part.parse().ok()).collect::<Vec<u32>>();
    if let Some(version) = version.filter(|version| numbers(version)[..] < OLDEST[..]) {
        return Err(ToolchainError(format!("Kotlin {version} is too old")));
    }
    let java = jdk(&settings, &found)?;
    let facts = [
        ("jar", jar.display().to_string()),
        ("state", format!("{} {:?}", state.len(), state.modified().ok())),
    ];
    Ok(Toolchain {
        version: format!("Kotlin {} on {}", version.unwrap_or("of an unknown version"), java.version),
        facts: facts.map(|(name, fact)| (name.to_owned(), fact)).into(),
        watched: vec![jar],
        ..java
    })
}

pub fn standard_library(toolchain: &Toolchain) -> PathBuf {
    Path::new(toolchain.fact("jar")).with_file_name("kotlin-stdlib.jar")
}

/// Compiles `files` into the job's folder `classes`. An archive of the compiler's own classes halves its time.
pub fn compile(job: &Job, files: &[&str]) -> Result<Finished, BuildError> {
    let command = |archive: Option<(&str, PathBuf)>| {
        jvm(&job.toolchain.program)
            .args(SHORT_RUN)
            .args(UNVERIFIED)
            .args(archive.map(|(option, file)| format!("-XX:{option}={}", file.display())))
            .args(["-Dkotlin.colors.enabled=false", "-jar", job.toolchain.fact("jar"), "-cp"])
            .arg(standard_library(job.toolchain))
            .args(OPTIONS)
            .args(&job.overrides.flags)
    };
    let folder = job.tools.shortcut("archive of Kotlin's compiler", &|folder| {
        write_files(folder, &[("WarmUp.kt", include_str!("WarmUp.kt"))])?;
        let warm_up = command(Some(("ArchiveClassesAtExit", folder.join(ARCHIVE)))).arg("WarmUp.kt");
        // A JVM that cannot write it does without.
        if !job.tools.run_long(&warm_up, folder)?.exit.success() {
            drop(fs::remove_file(folder.join(ARCHIVE)));
        }
        Ok(())
    })?;
    let archive = folder.map(|folder| folder.join(ARCHIVE)).filter(|file| file.is_file());
    job.tools.run(&command(archive.map(|file| ("SharedArchiveFile", file))).args(files), job.folder)
}
