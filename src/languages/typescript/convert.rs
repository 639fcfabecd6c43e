//! Takes the types out of a file, with Node's own means, esbuild or tsc. None of them checks types.

use std::fs;
use std::path::Path;

use anyhow::anyhow;
use regex_lite::Regex;

use crate::languages::build::write_files;
use crate::languages::toolchain::output_of;
use crate::languages::{
    BuildError, Job, Probe, Source, Toolchain, ToolchainError, find_program, javascript, scripting,
};
use crate::system::Command;

/// A program that writes `source.js` and `source.js.map` from `source.ts`.
struct Converter {
    name: &'static str,
    arguments: &'static [&'static str],
    /// Matches a syntax error in its messages.
    error: &'static str,
}

/// The faster one first.
const CONVERTERS: [Converter; 2] = [
    Converter {
        name: "esbuild",
        arguments: &[
            "source.ts",
            "--outfile=source.js",
            "--sourcemap=external",
            "--tsconfig=tsconfig.json",
            "--charset=utf8",
            "--log-level=error",
            "--color=false",
        ],
        error: r"\[ERROR\] (?<message>.*)\s+source\.ts:(?<line>\d+):",
    },
    // Its errors of syntax are numbered from 1000, and those of types from 2000.
    Converter {
        name: "tsc",
        arguments: &["--project", ".", "--pretty", "false"],
        error: r"source\.ts\((?<line>\d+),\d+\): error TS1[01]\d\d: (?<message>.*)",
    },
];

fn strips_types(toolchain: &Toolchain) -> bool {
    toolchain.fact("strips_types") == "true"
}

/// Finds Node, and the best converter that works. Even a Node that strips types may need one, for an enum.
pub fn probe(probe: &Probe) -> Result<Toolchain, ToolchainError> {
    let mut toolchain = javascript::probe(probe)?;
    let found = CONVERTERS.iter().find_map(|converter| {
        let program = find_program(converter.name)?;
        let version = probe.ask(&Command::new(&program).arg("--version")).ok()?;
        Some((converter.name, program, version))
    });
    if let Some((name, program, version)) = found {
        toolchain.version =
            format!("{}, {name} {}", toolchain.version, version.trim_start_matches("Version "));
        toolchain.facts.insert(name.to_owned(), program.to_string_lossy().into_owned());
    } else if !strips_types(&toolchain) {
        let version = toolchain.version;
        return Err(ToolchainError(format!(
            "{version} cannot run TypeScript, and there is no `esbuild` or `tsc` on PATH"
        )));
    }
    Ok(toolchain)
}

pub fn to_javascript(job: &Job) -> Result<String, BuildError> {
    let mut outcome = Err(anyhow!("this Node cannot strip types").into());
    if strips_types(job.toolchain) {
        write_files(job.folder, &[("source.txt", &job.source.text)])?;
        let strip = javascript::node(&job.toolchain.program).arg(javascript::runtime(job)?.join("strip.js"));
        outcome = scripting::run_step(job, &strip.arg(&job.source.name), job.folder);
    }
    if let Err(BuildError::Cannot(reason)) = outcome {
        let found = CONVERTERS.iter().find_map(|own| Some((own, job.toolchain.facts.get(own.name)?)));
        let (converter, program) =
            found.ok_or_else(|| anyhow!("{reason}; install esbuild (`npm install -g esbuild`)"))?;
        outcome = converter.run(program.as_ref(), job);
    }
    outcome?;
    Ok(fs::read_to_string(job.folder.join("source.js"))?)
}

impl Converter {
    fn run(&self, program: &Path, job: &Job) -> Result<(), BuildError> {
        let files =
            [("source.ts", job.source.text.as_str()), ("tsconfig.json", include_str!("tsconfig.json"))];
        write_files(job.folder, &files)?;
        let finished = job.tools.run(&Command::new(program).args(self.arguments), job.folder)?;
        let messages = output_of(&finished);
        match self.syntax_error(&messages, job.source) {
            Some(error) => Err(BuildError::Compile(error)),
            None if job.folder.join("source.js").exists() => Ok(()),
            None => Err(anyhow!("{} failed with {}: {}", self.name, finished.exit, messages.trim()).into()),
        }
    }

    fn syntax_error(&self, messages: &str, source: &Source) -> Option<String> {
        let found = Regex::new(self.error).expect("the pattern is fixed").captures(messages)?;
        let line = found["line"].parse::<usize>().ok()?.min(source.text.trim_end().lines().count());
        let quoted = source.text.lines().nth(line.saturating_sub(1)).unwrap_or_default().trim();
        Some(format!("{}:{line}: SyntaxError: {}\n    {quoted:.160}", source.name, &found["message"]))
    }
}
