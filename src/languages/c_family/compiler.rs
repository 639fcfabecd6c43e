//! Runs the compiler: once for the prelude and the runtime, then for each solution.

use std::path::{Path, PathBuf};

use anyhow::anyhow;

use super::diagnostics::Errors;
use super::edits::{Edits, with_real_name};
use super::files::Files;
use super::preamble::Preamble;
use super::probe::{self, BACKTRACE, COMPILE_FLAGS, LINK_FLAGS, STANDARD};
use super::shared_libraries;
use crate::languages::build::write_files;
use crate::languages::{BuildError, Job, render};
use crate::system::{Command, parallel};

const RUNTIME: [(&str, &str); 4] = [
    ("judge.h", include_str!("runtime/judge.h")),
    ("crash.c", include_str!("runtime/crash.c")),
    ("serve.c", include_str!("runtime/serve.c")),
    ("table.c", include_str!("runtime/table.c")),
];

const SANITIZERS: [&str; 2] = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"];

/// The header of a [`RuntimeParts`] that is precompiled.
const PRELUDE: &str = "judge_prelude.h";

/// The file that is compiled, and what becomes of it.
const UNIT: &str = "judge_unit";
const OBJECT: &str = "judge_unit.o";

/// What a language adds to the shared runtime.
pub struct RuntimeParts {
    /// As `-x` spells the language.
    pub language: &'static str,
    pub flags: &'static [&'static str],
    pub prelude: &'static str,
    /// Names and texts. Drivers are linked with those that end in `.c`.
    pub files: &'static [(&'static str, &'static str)],
    /// Names and templates of more headers.
    pub templates: &'static [(&'static str, &'static str)],
}

pub struct Compiler<'a> {
    job: &'a Job<'a>,
    parts: &'a RuntimeParts,
    /// Where the prelude lies, perhaps precompiled.
    shared: PathBuf,
    is_static: bool,
    preamble: Preamble,
}

impl<'a> Compiler<'a> {
    pub fn prepare(job: &'a Job<'a>, parts: &'a RuntimeParts, files: &Files) -> Result<Self, BuildError> {
        // A library's static form may need further libraries, which its user has no reason to name. And one
        // built for a glibc before 2.34 cannot start a thread once it is linked statically.
        let is_library = |flag: &str| flag.starts_with("-l") && !["-lm", "-lpthread"].contains(&flag);
        let must_be_dynamic = job.debug
            || job.for_debugger
            || job.overrides.flags.iter().any(|flag| flag.starts_with("-fsanitize=") || is_library(flag))
            || files.mentions(|word| ["thread", "jthread", "async", "promise", "call_once"].contains(&word));
        let is_static = !must_be_dynamic && job.toolchain.fact(LINK_FLAGS).contains("-static");
        let bare = Self { job, parts, shared: PathBuf::new(), is_static, preamble: Preamble::default() };
        let (name, precompile) =
            (bare.shared_name("prelude"), |folder: &Path| bare.unpacked(folder)?.precompile());
        // Only the usual build is prepared afterwards.
        let precompiled = match job.debug || job.for_debugger {
            true => Some(job.tools.shared(&name, &precompile)?),
            false => job.tools.shortcut(&name, &precompile)?,
        };
        let plain = || job.tools.shared("headers", &|folder| bare.unpacked(folder).map(drop));
        let compiler = Self { shared: precompiled.map_or_else(plain, Ok)?, ..bare };
        Ok(Self { preamble: compiler.read_preamble(files)?, ..compiler })
    }

    fn shared_name(&self, part: &str) -> String {
        let when = |is_so, words| if is_so { words } else { "" };
        format!(
            "{part}{}{}",
            when(self.job.debug, " with checks"),
            when(self.job.for_debugger, " for a debugger")
        )
    }

    /// The same, with the prelude and the runtime's sources written to `folder`.
    fn unpacked(&self, folder: &Path) -> Result<Self, BuildError> {
        write_files(folder, &[&RUNTIME, self.parts.files, &[(PRELUDE, self.parts.prelude)]].concat())?;
        for (name, template) in self.parts.templates {
            write_files(folder, &[(name, render(template, minijinja::context! {})?)])?;
        }
        Ok(Self { shared: folder.to_owned(), preamble: Preamble::default(), ..*self })
    }

    /// The preprocessor knows which branches are taken. If it fails, so will the build, which says why.
    fn read_preamble(&self, files: &Files) -> Result<Preamble, BuildError> {
        let Job { folder, source, toolchain, tools, .. } = self.job;
        // Clang ignores GCC's pragmas.
        let with_pragmas = !probe::is_clang(toolchain);
        if !Preamble::is_possible(files, with_pragmas) {
            return Ok(Preamble::default());
        }
        std::fs::write(folder.join(UNIT), Edits::new(&source.text).apply())?;
        let finished =
            tools.run(&self.reading_unit(self.compile_command()).args(["-E", "-dD", "-dI"]), folder)?;
        Ok(Preamble::read(&String::from_utf8_lossy(&finished.stdout), with_pragmas))
    }

    fn reading_unit(&self, mut command: Command) -> Command {
        if let Some(beside) = self.job.source.folder() {
            command = command.arg("-iquote").arg(beside);
        }
        command.args(["-x", self.parts.language, UNIT])
    }

    /// Builds `unit`, the whole of what is compiled, after the prelude or without it.
    pub fn build(
        &self,
        unit: &str,
        with_prelude: bool,
        flags: &[&str],
    ) -> Result<Result<Command, Errors>, BuildError> {
        match self.build_after(&self.preamble, unit, with_prelude, flags)? {
            // From GCC 13 on, parts of the library do not compile after `#pragma GCC target`.
            Err(errors) if errors.says(&["target specific option mismatch"]) => {
                self.build_after(&self.preamble.without_pragmas(), unit, with_prelude, flags)
            }
            outcome => Ok(outcome),
        }
    }

    fn build_after(
        &self,
        preamble: &Preamble,
        unit: &str,
        with_prelude: bool,
        flags: &[&str],
    ) -> Result<Result<Command, Errors>, BuildError> {
        let Job { folder, source, .. } = self.job;
        let mut compile = self.compile_command().args(flags);
        if self.job.entry().is_some() {
            // Endless recursion would otherwise become an endless loop, and end as a time limit.
            compile = compile.arg("-fno-optimize-sibling-calls");
        }
        let mut text = unit.to_owned();
        if !preamble.is_empty() {
            text = preamble.before(with_prelude.then_some(PRELUDE), unit);
        } else if with_prelude {
            compile = compile.arg("-include").arg(self.shared.join(PRELUDE));
        }
        if self.job.for_debugger {
            text = with_real_name(&text, source);
        }
        std::fs::write(folder.join(UNIT), text)?;
        compile = self.reading_unit(compile).args(["-c", "-o", OBJECT]);
        let make = |folder: &Path| self.unpacked(folder)?.compile_runtime();
        let (runtime, errors) = parallel::both(
            || self.job.tools.shared(&self.shared_name("runtime"), &make),
            || self.job.errors_of(&compile, folder),
        );
        let link = self.link(&runtime?);
        if let Some(errors) =
            errors?.map_or_else(|| self.job.errors_of(&link, folder), |errors| Ok(Some(errors)))?
        {
            return Ok(Err(Errors::read(&errors, source)));
        }
        // On macOS the symbols stay in the object file.
        if !self.job.for_debugger {
            std::fs::remove_file(folder.join(OBJECT))?;
        }
        Ok(Ok(self.run_command()))
    }

    /// What runs the program that was built.
    fn run_command(&self) -> Command {
        let mut command = Command::new(self.job.folder.join("solution"));
        if !self.is_static {
            command.readable.extend(shared_libraries::readable(self.job));
        }
        if self.job.debug {
            // Sites' solutions seldom free what they allocate, and the leak check needs a second process.
            command.unlimited_address_space = true;
            let stop = if self.job.for_debugger { ":abort_on_error=1" } else { "" };
            let options = "detect_leaks=0:color=never:handle_abort=1:print_legend=0:malloc_context_size=0";
            command = command
                .env("ASAN_OPTIONS", format!("{options}{stop}"))
                .env("UBSAN_OPTIONS", format!("color=never{stop}"));
        }
        command
    }

    fn fact(&self, name: &str) -> impl Iterator<Item = &str> {
        self.job.toolchain.fact(name).split_whitespace()
    }

    /// The flags that the precompiled header and every file after it must agree on.
    fn compile_command(&self) -> Command {
        let optimisation: &[&str] = if self.job.for_debugger {
            // Clang would leave out the library's types, such as `string`.
            let is_clang = probe::is_clang(self.job.toolchain);
            &["-O0", "-gdwarf-4", "-DJUDGE_DEBUGGER", if is_clang { "-fstandalone-debug" } else { "-g" }]
        } else if self.job.debug {
            &["-O1", "-g", "-fno-omit-frame-pointer"]
        } else {
            &["-O2", "-gdwarf-4", "-g1"]
        };
        Command::new(&self.job.toolchain.program)
            .env("LC_ALL", "C")
            .args(self.fact(STANDARD).map(|standard| format!("-std={standard}")))
            .args(["-DONLINE_JUDGE", "-pipe", "-w", "-fsigned-char", "-fdiagnostics-color=never"])
            .args(optimisation)
            .args(self.fact(COMPILE_FLAGS))
            .args(self.parts.flags)
            .args(SANITIZERS.iter().filter(|_| self.job.debug))
            .arg("-I")
            .arg(&self.shared)
            .args(self.job.overrides.include.iter().flat_map(|folder| [Path::new("-I"), folder]))
            .args(&self.job.overrides.flags)
    }

    fn runtime_sources(&self) -> impl Iterator<Item = &'static str> {
        RUNTIME.iter().chain(self.parts.files).map(|(name, _)| *name).filter(|name| name.ends_with(".c"))
    }

    fn link(&self, runtime: &Path) -> Command {
        let objects = self.runtime_sources().filter(|name| self.job.entry().is_some() || *name == "crash.c");
        let mut flags: Vec<_> = match self.job {
            Job { debug: true, .. } => SANITIZERS.to_vec(),
            Job { for_debugger: true, .. } => Vec::new(),
            _ => self.fact(LINK_FLAGS).collect(),
        };
        flags.retain(|flag| self.is_static || *flag != "-static");
        let searched = if self.is_static { Vec::new() } else { shared_libraries::folders(self.job) };
        let to_linker = |folder: PathBuf| ["-Xlinker".into(), "-rpath".into(), "-Xlinker".into(), folder];
        Command::new(&self.job.toolchain.program)
            .env("LC_ALL", "C")
            .args([OBJECT, "-o", "solution"])
            .args(objects.map(|name| runtime.join(name).with_extension("o")))
            .args(flags)
            .args(searched.into_iter().flat_map(to_linker))
            .args(
                cfg!(target_os = "macos")
                    .then(|| format!("-Wl,-stack_size,{:#x}", crate::system::process::STACK_BYTES)),
            )
            .args(["-pthread", "-lm"])
            .args(&self.job.overrides.flags)
    }

    fn precompile(&self) -> Result<(), BuildError> {
        let header = self.compile_command().args(["-x", &format!("{}-header", self.parts.language)]);
        self.run_own(&header.arg(self.shared.join(PRELUDE)).args(["-c", "-o", &format!("{PRELUDE}.gch")]))
    }

    fn compile_runtime(&self) -> Result<(), BuildError> {
        let defines = match self.job.debug {
            true => Some("-DJUDGE_SANITIZED"),
            false if self.job.for_debugger => None,
            false => self.fact(LINK_FLAGS).any(|flag| flag == BACKTRACE).then_some("-DJUDGE_BACKTRACE"),
        };
        let command = self.compile_command().args(defines).args(["-g0", "-x", self.parts.language, "-c"]);
        self.run_own(&command.args(self.runtime_sources()))
    }

    /// A step that holds nothing of the user's file.
    fn run_own(&self, command: &Command) -> Result<(), BuildError> {
        let fault = match self.job.errors_of(command, &self.shared) {
            Ok(None) => return Ok(()),
            Ok(Some(stderr)) => {
                let reason = stderr.lines().find(|line| line.contains("error")).unwrap_or(&stderr);
                anyhow!("the judge's own runtime does not build; check `flags` in judge.toml: {reason}")
            }
            Err(error) => anyhow!("the judge's own runtime does not build: {error}"),
        };
        Err(fault.into())
    }
}
