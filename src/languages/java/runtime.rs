//! Finds a JDK, builds the driver's jar and an archive that starts javac faster, and runs a compiled class.

use std::path::{Path, PathBuf};
use std::time::Duration;

use include_dir::{Dir, include_dir};

use crate::languages::build::write_runtime;
use crate::languages::members::{Member, checked_members};
use crate::languages::{BuildError, Declared, Job, Probe, Toolchain, ToolchainError};
use crate::system::Command;

static SOURCES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/languages/java/runtime");

/// The release that the runtime needs.
const OLDEST: u32 = 11;

/// The CPU time that a program gets for the JVM to start.
const START_UP: Duration = Duration::from_millis(200);

const SOLUTION_OPTIONS: [&str; 9] = [
    "-DONLINE_JUDGE=true",
    // A dump of the threads would go to stdout.
    "-XX:+DisplayVMOutputToStderr",
    "-Xms{memory_mib}m",
    "-Xmx{memory_mib}m",
    // One array must fit in the old generation, which is by default only two thirds of the heap.
    "-XX:NewRatio=9",
    // Room for a million frames of 160 bytes. With more, endless recursion takes seconds to unwind.
    "-Xss160m",
    // With reserved pages, an overflow has the JVM describe every frame, in gigabytes.
    "-XX:StackReservedPages=0",
    "-Djava.io.tmpdir=.",
    // Generating an accessor would be charged to whichever case came sixteenth.
    "-Dsun.reflect.inflationThreshold=2147483647",
];

/// For every JVM. Its own warnings would go to stdout, where a program's answer is.
const JVM_OPTIONS: [&str; 6] = [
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

/// The toolchain's program is the `java` of the JDK that `javac` belongs to.
pub fn probe(probe: &Probe) -> Result<Toolchain, ToolchainError> {
    let found = probe.candidates(&["javac"])?.remove(0);
    let prefix = if found.ends_with("java") { "" } else { "-J" };
    let answer = probe.ask(
        &Command::new(&found)
            .arg(format!("{prefix}-XshowSettings:properties"))
            .arg(format!("{prefix}-version")),
    )?;
    let property = |name: &str| {
        let value = answer.lines().find_map(|line| line.trim().strip_prefix(name)?.strip_prefix(" = "));
        value.ok_or_else(|| ToolchainError(format!("{} does not tell its {name}", found.display())))
    };
    let version = format!("Java {}", property("java.runtime.version")?);
    let tools = Path::new(property("java.home")?).join("bin");
    let toolchain = Toolchain::new(tools.join("java"), &version, "Java ", OLDEST)?;
    if !tools.join("javac").is_file() {
        return Err(ToolchainError(format!("{} has no `javac`", tools.display())));
    }
    Ok(toolchain)
}

pub struct Runtime {
    folder: PathBuf,
    java: PathBuf,
}

impl Runtime {
    pub fn get(job: &Job) -> Result<Self, BuildError> {
        let at = |folder: &Path| Self { folder: folder.to_owned(), java: job.toolchain.program.clone() };
        Ok(at(&job.tools.shared("Java runtime", &|folder| at(folder).make(job))?))
    }

    /// Runs `class` from the job's folder `classes`: under the driver, or as a program.
    pub fn command(&self, job: &Job, class: &str) -> Result<Command, BuildError> {
        let (classes, members) = (job.folder.join("classes"), checked_members(job)?);
        let mut java =
            self.java().args(SOLUTION_OPTIONS).args(job.debug.then_some("-ea")).reading(self.jar());
        java.readable.extend(self.java.ancestors().nth(2).map(Into::into));
        java = java.args(job.overrides.flags.iter().filter(|flag| *flag == "--enable-preview"));
        let Some(first) = members.first() else {
            let path = std::env::join_paths([classes, self.jar()]).map_err(anyhow::Error::from)?;
            return Ok(Command { start_up: START_UP, ..java.arg("-cp").arg(path).arg(class) });
        };
        let in_place = first.reply.in_place.map_or("-1".to_owned(), |index| index.to_string());
        let table =
            first.reply.table.map(|node| node.links.join(",") + if node.has_list { "[]" } else { "" });
        Ok(java
            .arg("-jar")
            .args([self.jar(), classes])
            .arg(class)
            .args([in_place, first.reply.with_result.to_string(), table.unwrap_or_default()])
            .args(members.iter().map(describe)))
    }

    fn jar(&self) -> PathBuf {
        self.folder.join("runtime.jar")
    }

    /// A JVM that reads file names and text as UTF-8, and formats numbers alike everywhere.
    fn java(&self) -> Command {
        let encodings = ["file", "stdout", "stderr"].map(|stream| format!("-D{stream}.encoding=UTF-8"));
        Command::new(&self.java)
            .args(JVM_OPTIONS)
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
        write_runtime(&self.folder, &SOURCES)?;
        let tool = |name: &str| {
            let options = JVM_OPTIONS.into_iter().chain(SHORT_RUN).map(|option| format!("-J{option}"));
            Command::new(self.java.with_file_name(name)).args(options).env("LC_ALL", "C.UTF-8")
        };
        let names = SOURCES.files().filter_map(|file| file.path().to_str());
        let sources = names.filter(|name| name.ends_with(".java") && *name != "WarmUp.java");
        job.compile(&tool("javac").args(JAVAC_OPTIONS).args(["-d", "classes"]).args(sources), &self.folder)?;
        job.compile(
            &tool("jar").args(["cfm0", "runtime.jar", "MANIFEST.MF", "-C", "classes", "."]),
            &self.folder,
        )?;
        // A JDK that cannot write the archive compiles without one.
        let warm_up = self.compiler_with("ArchiveClassesAtExit", "WarmUp.java", "WarmUp.java");
        job.tools.run(&warm_up, &self.folder).map(drop)
    }
}

/// One member, as `Target.java` reads it.
fn describe(member: &Member) -> String {
    let name = member.function.filter(|own| !own.is_constructor).map_or("<init>", |own| &own.symbol);
    let words = [name.to_owned(), member.answer_type().to_string()].into_iter();
    words.chain(member.arguments().map(|(own, _)| erased(own))).collect::<Vec<_>>().join(",")
}

/// The `List[]` of `java.util.List<int[]>[]`.
fn erased(declared: &Declared) -> String {
    let text = declared.text.replace(' ', "");
    let (name, after) = match (text.split_once('<'), text.rsplit_once('>')) {
        (Some((name, _)), Some((_, after))) => (name, after),
        _ => (&text[..], ""),
    };
    [name.rsplit('.').next().unwrap_or(name), after].concat()
}
