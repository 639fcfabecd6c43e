//! Finds a .NET SDK, builds the driver, and starts the compiler and the runtime.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use include_dir::{Dir, include_dir};

use crate::languages::build::{write_files, write_runtime};
use crate::languages::toolchain::output_of;
use crate::languages::{BuildError, Job, Probe, Toolchain, ToolchainError};
use crate::system::Command;

static SOURCES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/languages/csharp/runtime");

/// The first release with `global using`.
const OLDEST: u32 = 6;

/// The CPU time that a program gets for the runtime to start.
const START_UP: Duration = Duration::from_millis(200);

const USUAL_FOLDERS: [&str; 4] =
    ["/usr/lib/dotnet", "/usr/lib64/dotnet", "/usr/share/dotnet", "/usr/local/share/dotnet"];

/// Variables for every process, after `DOTNET_`. Numbers are hexadecimal.
const SETTINGS: [(&str, &str); 8] = [
    // It would open a socket and two pipes.
    ("EnableDiagnostics", "0"),
    // ICU may be missing, and numbers must look alike everywhere. A culture can still be asked for by name.
    ("SYSTEM_GLOBALIZATION_INVARIANT", "1"),
    ("SYSTEM_GLOBALIZATION_PREDEFINED_CULTURES_ONLY", "0"),
    // It maps all code through a file, which is slow, and larger than a solution's files may be.
    ("EnableWriteXorExecute", "0"),
    // Hot code is optimised at once, with no slower stage that profiles it.
    ("TieredPGO", "0"),
    ("gcServer", "0"),
    ("gcConcurrent", "0"),
    // By default it follows the processor's cache, and so would the memory that is reported.
    ("GCgen0size", "2000000"),
];

const COMPILER_OPTIONS: &str = "-nologo -noconfig -nostdlib -utf8output -codepage:65001 -langversion:latest -optimize -debug:portable -unsafe -warn:0 -parallel-";

pub fn probe(probe: &Probe) -> Result<Toolchain, ToolchainError> {
    let named = [
        std::env::var_os("DOTNET_ROOT").map(PathBuf::from),
        std::env::home_dir().map(|home| home.join(".dotnet")),
    ];
    let folders = named.into_iter().flatten().chain(USUAL_FOLDERS.map(PathBuf::from));
    let places: Vec<_> = folders.map(|folder| folder.join("dotnet").to_string_lossy().into_owned()).collect();
    let usual: Vec<_> = ["dotnet"].into_iter().chain(places.iter().map(String::as_str)).collect();
    probe.first_working(&usual, |dotnet| newest_sdk(probe, &dotnet))
}

/// The native host answers `--list-sdks`, so the SDK's own command line, with its telemetry, never starts.
fn newest_sdk(probe: &Probe, dotnet: &Path) -> Result<Toolchain, ToolchainError> {
    let lacks = |what: &str| ToolchainError(format!("{} has no {what}", dotnet.display()));
    let listed = probe.ask(&Command::new(dotnet).arg("--list-sdks"))?;
    let newest = listed.lines().rev().find_map(|line| line.strip_suffix(']')?.split_once(" ["));
    let (version, sdks) =
        newest.map(|(version, folder)| (version, Path::new(folder))).ok_or_else(|| lacks("SDK"))?;
    let mut toolchain =
        Toolchain::new(sdks.with_file_name("dotnet"), &format!(".NET SDK {version}"), "SDK ", OLDEST)?;
    let packs = fs::read_dir(sdks.with_file_name("packs").join("Microsoft.NETCore.App.Ref"));
    let folders = packs
        .into_iter()
        .flatten()
        .flatten()
        .map(|pack| pack.path().join(format!("ref/net{}.0", toolchain.release)));
    let references =
        folders.filter(|folder| folder.is_dir()).max().ok_or_else(|| lacks("reference assemblies"))?;
    let compiler = sdks.join(version).join("Roslyn/bincore/csc.dll");
    for (name, path) in [("compiler", &compiler), ("references", &references)] {
        toolchain.facts.insert(name.to_owned(), path.to_string_lossy().into_owned());
    }
    Ok(Toolchain { watched: vec![sdks.to_owned(), compiler, references], ..toolchain })
}

pub struct Runtime<'a> {
    folder: PathBuf,
    toolchain: &'a Toolchain,
}

impl<'a> Runtime<'a> {
    pub fn get(job: &Job<'a>) -> Result<Self, BuildError> {
        let at = |folder: &Path| Self { folder: folder.to_owned(), toolchain: job.toolchain };
        Ok(at(&job.tools.shared("C# driver", &|folder| at(folder).make(job))?))
    }

    pub fn compiler(&self, output: &str, sources: [&str; 2]) -> Command {
        self.recording_compiler(output).args(sources).env("DOTNET_MultiCoreJitNoProfileGather", "1")
    }

    /// Runs the job's `solution.dll`. The words that follow are those of `Host.cs`.
    pub fn host(&self, job: &Job) -> Command {
        let mut host = self.dotnet().env("DOTNET_GCHeapHardLimit", "{memory_hex}").reading(&self.folder);
        // An SDK in a prefix's `lib`, as conda has it, finds the C++ library there.
        let folders = self.toolchain.program.ancestors().skip(1).take(2).enumerate();
        host.readable.extend(
            folders
                .filter(|(up, folder)| *up == 0 || folder.ends_with("lib"))
                .map(|(_, folder)| folder.into()),
        );
        host.args([self.folder.join("judge.dll"), job.folder.join("solution.dll")]).arg(&job.source.name)
    }

    pub fn as_program(host: Command) -> Command {
        Command { start_up: START_UP, ..host.arg("") }
    }

    fn dotnet(&self) -> Command {
        let set = |command: Command, (name, value)| command.env(format!("DOTNET_{name}"), value);
        SETTINGS.into_iter().fold(Command::new(&self.toolchain.program), set)
    }

    /// Most of a compiler's time goes into compiling the compiler. With a record of what the first run
    /// needed, a second core does that ahead. The run is over before optimising would pay.
    fn recording_compiler(&self, output: &str) -> Command {
        self.dotnet()
            .env("DOTNET_MultiCoreJitProfile", self.folder.join("compiler"))
            .env("DOTNET_TC_CallCounting", "0")
            .arg(self.toolchain.fact("compiler"))
            .args(COMPILER_OPTIONS.split(' '))
            .arg(format!("-out:{output}"))
            .arg(format!("-lib:\"{}\"", self.toolchain.fact("references")))
            .arg(format!("@\"{}\"", self.folder.join("references.rsp").display()))
    }

    fn make(&self, job: &Job) -> Result<(), BuildError> {
        let (release, mut references) = (self.toolchain.release, String::new());
        for entry in fs::read_dir(self.toolchain.fact("references"))? {
            let name = entry?.file_name().to_string_lossy().into_owned();
            references.extend(name.ends_with(".dll").then(|| format!("-reference:{name}\n")));
        }
        let settings = serde_json::json!({ "runtimeOptions": {
            "framework": { "name": "Microsoft.NETCore.App", "version": format!("{release}.0.0-0") },
            // Generating a faster call would be charged to whichever case came second.
            "configProperties": { "Switch.System.Reflection.ForceInterpretedInvoke": true },
        }});
        write_runtime(&self.folder, &SOURCES)?;
        write_files(
            &self.folder,
            &[("references.rsp", references), ("judge.runtimeconfig.json", settings.to_string())],
        )?;
        let compiler =
            self.recording_compiler("judge.dll").args((release >= 7).then_some("-define:CAN_ABORT"));
        let finished =
            job.tools.run(&compiler.args(SOURCES.files().map(|file| file.path())), &self.folder)?;
        if finished.exit.success() { Ok(()) } else { Err(BuildError::Compile(output_of(&finished))) }
    }
}
