//! Finds a JDK, builds the driver's jar and an archive that starts javac faster, and runs a compiled class.

use std::path::{Path, PathBuf};
use std::time::Duration;

use include_dir::{Dir, include_dir};

use crate::languages::build::write_runtime;
use crate::languages::members::{Member, checked_members};
use crate::languages::{BuildError, Job, Probe, Toolchain, ToolchainError};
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
pub const SHORT_RUN: [&str; 3] = ["-XX:TieredStopAtLevel=1", "-Xmn128m", "-Xss64m"];
/// Checking the classes of a large jar takes longer than a solution's use of them.
pub const UNVERIFIED: [&str; 2] = ["-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote"];
/// Joining strings the old way spares a solution the start-up of method handles.
const JAVAC_OPTIONS: [&str; 4] = ["-proc:none", "-nowarn", "-g", "-XDstringConcat=inline"];

/// The toolchain's program is the `java` of the JDK that `javac` belongs to.
pub fn probe(probe: &Probe) -> Result<Toolchain, ToolchainError> {
    let found = probe.program(&["javac"])?;
    let prefix = if found.ends_with("java") { "" } else { "-J" };
    let answer = probe.ask(
        &Command::new(&found)
            .arg(format!("{prefix}-XshowSettings:properties"))
            .arg(format!("{prefix}-version")),
    )?;
    jdk(&answer, &found)
}

/// One of the `settings` that the JVM of the program `asked` has shown.
pub fn property<'a>(settings: &'a str, name: &str, asked: &Path) -> Result<&'a str, ToolchainError> {
    let value = settings.lines().find_map(|line| line.trim().strip_prefix(name)?.strip_prefix(" = "));
    value.ok_or_else(|| ToolchainError(format!("{} does not tell its {name}", asked.display())))
}

/// The JDK that has shown these settings.
pub fn jdk(settings: &str, asked: &Path) -> Result<Toolchain, ToolchainError> {
    let version = format!("Java {}", property(settings, "java.runtime.version", asked)?);
    let tools = Path::new(property(settings, "java.home", asked)?).join("bin");
    let toolchain = Toolchain::new(tools.join("java"), &version, "Java ", OLDEST)?;
    if !tools.join("javac").is_file() {
        return Err(ToolchainError(format!("{} has no `javac`", tools.display())));
    }
    Ok(toolchain)
}

/// A JVM that reads file names and text as UTF-8, and formats numbers alike everywhere.
pub fn jvm(java: &Path) -> Command {
    let encodings = ["file", "stdout", "stderr"].map(|stream| format!("-D{stream}.encoding=UTF-8"));
    Command::new(java)
        .args(JVM_OPTIONS)
        .args(encodings)
        .args(["-Duser.language=en", "-Duser.country=US"])
        .env("LC_ALL", "C.UTF-8")
}

pub struct Runtime {
    folder: PathBuf,
    java: PathBuf,
    library: Option<PathBuf>,
}

impl Runtime {
    /// A language other than Java names the jar of its standard `library`.
    pub fn get(job: &Job, library: Option<&Path>) -> Result<Self, BuildError> {
        let at = |folder: &Path| Self {
            folder: folder.to_owned(),
            java: job.toolchain.program.clone(),
            library: library.map(Into::into),
        };
        Ok(at(&job.tools.shared("Java runtime", &|folder| at(folder).make(job))?))
    }

    /// Runs `class` from the job's folder `classes`: under the driver, or as a program. `erase` spells a
    /// declared type as `Class.getSimpleName` does.
    pub fn command(&self, job: &Job, class: &str, erase: fn(&str) -> String) -> Result<Command, BuildError> {
        let (classes, members) = (job.folder.join("classes"), checked_members(job)?);
        let mut java =
            jvm(&self.java).args(SOLUTION_OPTIONS).args(job.debug.then_some("-ea")).reading(self.jar());
        java.readable.extend(self.java.ancestors().nth(2).map(Into::into));
        if let Some(library) = &self.library {
            java = java.args(UNVERIFIED).reading(library);
        }
        java = java.args(job.overrides.flags.iter().filter(|flag| *flag == "--enable-preview"));
        if members.is_empty() {
            let path = std::env::join_paths([classes, self.jar()]).map_err(anyhow::Error::from)?;
            return Ok(Command { start_up: START_UP, ..java.arg("-cp").arg(path).arg(class) });
        }
        Ok(java
            .arg("-jar")
            .args([self.jar(), classes])
            .arg(class)
            .args(job.reply().arguments())
            .args(members.iter().map(|member| describe(member, erase))))
    }

    fn jar(&self) -> PathBuf {
        self.folder.join("runtime.jar")
    }

    /// Compiles `file`, as if it were called `name`, into the folder `classes`.
    pub fn compiler(&self, file: &str, name: &str) -> Command {
        self.compiler_with("SharedArchiveFile", file, name)
    }

    fn compiler_with(&self, archive_option: &str, file: &str, name: &str) -> Command {
        jvm(&self.java)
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
        if let Some(library) = &self.library {
            // The manifest puts this name on the class path.
            return Ok(std::os::unix::fs::symlink(library, self.folder.join("library.jar"))?);
        }
        // A JDK that cannot write the archive compiles without one.
        let warm_up = self.compiler_with("ArchiveClassesAtExit", "WarmUp.java", "WarmUp.java");
        job.tools.run(&warm_up, &self.folder).map(drop)
    }
}

/// One member, as `Target.java` reads it.
fn describe(member: &Member, erase: fn(&str) -> String) -> String {
    let name = member.function.filter(|own| !own.is_constructor).map_or("<init>", |own| &own.symbol);
    let words = [name.to_owned(), member.answer_type().to_string()].into_iter();
    let declared = member.function.into_iter().flat_map(|function| &function.parameters).enumerate();
    let passed = member.signature.parameters.len();
    let types = declared.map(|(index, own)| erase(&own.text) + if index < passed { "" } else { "=" });
    words.chain(types).collect::<Vec<_>>().join(",")
}

/// The `List[]` of `java.util.List<int[]>[]`.
pub fn erased(declared: &str) -> String {
    let text = declared.replace(' ', "");
    let (name, after) = match (text.split_once('<'), text.rsplit_once('>')) {
        (Some((name, _)), Some((_, after))) => (name, after),
        _ => (&text[..], ""),
    };
    [name.rsplit('.').next().unwrap_or(name), after].concat()
}
