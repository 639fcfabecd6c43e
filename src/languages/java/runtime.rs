//! Builds what all Java solutions share: the driver's jar, and an archive that starts javac faster.

use std::fs;
use std::path::{Path, PathBuf};

use crate::languages::{BuildError, Job};
use crate::system::process::Command;

const SOURCES: [(&str, &str); 12] = [
    ("Compiler.java", include_str!("runtime/Compiler.java")),
    ("Decoder.java", include_str!("runtime/Decoder.java")),
    ("Driver.java", include_str!("runtime/Driver.java")),
    ("Encoder.java", include_str!("runtime/Encoder.java")),
    ("Instances.java", include_str!("runtime/Instances.java")),
    ("ListNode.java", include_str!("runtime/ListNode.java")),
    ("Newer.java", include_str!("runtime/Newer.java")),
    ("Pair.java", include_str!("runtime/Pair.java")),
    ("Shape.java", include_str!("runtime/Shape.java")),
    ("Target.java", include_str!("runtime/Target.java")),
    ("Trace.java", include_str!("runtime/Trace.java")),
    ("TreeNode.java", include_str!("runtime/TreeNode.java")),
];

/// For every JVM. Its own warnings would go to stdout, where a program's answer is.
const QUIET_AND_LEAN: [&str; 6] = [
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-Xlog:disable",
    "-Xshare:auto",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-XX:+DisableAttachMechanism",
];
/// A compiler's run is over before the optimising JIT pays for itself.
const SHORT_RUN: [&str; 3] = ["-XX:TieredStopAtLevel=1", "-Xmn128m", "-Xss64m"];
/// Joining strings the old way spares a solution the start-up of method handles.
const JAVAC_OPTIONS: [&str; 4] = ["-proc:none", "-nowarn", "-g", "-XDstringConcat=inline"];

pub struct Runtime {
    folder: PathBuf,
    java: PathBuf,
}

impl Runtime {
    pub fn get(job: &Job) -> Result<Self, BuildError> {
        let at = |folder: &Path| Self { folder: folder.to_owned(), java: job.toolchain.program.clone() };
        Ok(at(&job.tools.shared("runtime", &|folder| at(folder).make(job))?))
    }

    pub fn jar(&self) -> PathBuf {
        self.folder.join("runtime.jar")
    }

    /// A JVM that reads file names and text as UTF-8, and formats numbers alike everywhere.
    pub fn java(&self) -> Command {
        let encodings = ["file", "stdout", "stderr"].map(|stream| format!("-D{stream}.encoding=UTF-8"));
        Command::new(&self.java)
            .args(QUIET_AND_LEAN)
            .args(encodings)
            .args(["-Duser.language=en", "-Duser.country=US"])
            .env("LC_ALL", "C.UTF-8")
    }

    /// Compiles `file`, as if it were called `name`, into the folder `classes`.
    pub fn compiler(&self, file: &str, name: &str) -> Command {
        self.compiler_with("SharedArchiveFile", file, name)
    }

    fn compiler_with(&self, archive_option: &str, file: &str, name: &str) -> Command {
        self.java()
            .args(SHORT_RUN)
            .arg(format!("-XX:{archive_option}={}", self.folder.join("javac.jsa").display()))
            .arg("-cp")
            .arg(self.jar())
            .args(["judge.Compiler", file, name, "-d", "classes"])
            .args(JAVAC_OPTIONS)
    }

    fn make(&self, job: &Job) -> Result<(), BuildError> {
        let others = [
            ("MANIFEST.MF", include_str!("runtime/MANIFEST.MF")),
            ("WarmUp.java", include_str!("runtime/WarmUp.java")),
        ];
        for (name, text) in SOURCES.into_iter().chain(others) {
            fs::write(self.folder.join(name), text)?;
        }
        let tool = |name: &str| {
            let options = QUIET_AND_LEAN.into_iter().chain(SHORT_RUN).map(|option| format!("-J{option}"));
            Command::new(self.java.with_file_name(name)).args(options).env("LC_ALL", "C.UTF-8")
        };
        let javac =
            tool("javac").args(JAVAC_OPTIONS).args(["-d", "classes"]).args(SOURCES.map(|(name, _)| name));
        let jar = tool("jar").args(["cfm0", "runtime.jar", "MANIFEST.MF", "-C", "classes", "."]);
        for command in [javac, jar] {
            let finished = job.tools.run(&command, &self.folder)?;
            if !finished.exit.success() {
                let said = String::from_utf8_lossy(&finished.stderr);
                return Err(anyhow::anyhow!("cannot build the judge's Java runtime: {said}").into());
            }
        }
        // A JDK that cannot write the archive compiles without one.
        job.tools
            .run(&self.compiler_with("ArchiveClassesAtExit", "WarmUp.java", "WarmUp.java"), &self.folder)?;
        Ok(())
    }
}
