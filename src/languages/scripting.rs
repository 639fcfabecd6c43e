//! What Python, Ruby, JavaScript and TypeScript share. Their drivers are fixed programs, which read what
//! to call from a description.

use std::path::Path;

use serde::Serialize;

use super::diagnostics::before_report;
use super::members::{Member, members};
use super::types::Node;
use super::{BuildError, Crash, Declared, Job, Language, Probe, Reply, Toolchain, ToolchainError};
use crate::model::Type;
use crate::system::{Command, Exit};

pub const SHARED: Language = Language {
    tells_of_crash: |stderr| stderr.lines().any(|line| line.starts_with("Uncaught ")),
    // The runtimes' own report, and Node's when its heap is full.
    without_crash_report: |prints| {
        before_report(prints, &["\nUncaught ", "\n<--- Last few GCs", "FATAL ERROR: "])
    },
    starts_in_main: false,
    ..Language::DEFAULT
};

/// How a runtime's build step exits when the fault is the file's, and when it is the machine's.
const REJECTED: Exit = Exit::Code(10);
const UNSUPPORTED: Exit = Exit::Code(11);

/// What a driver calls.
#[derive(Serialize)]
pub struct Call<Conversion> {
    /// The names that lead to the function or the class.
    pub path: Vec<String>,
    needs_instance: bool,
    /// Whether the function returns anything.
    returns: bool,
    /// For a class: each method's name, and whether it returns anything.
    methods: Option<Vec<(String, bool)>>,
    in_place: Option<usize>,
    with_result: bool,
    table: Option<&'static Node>,
    /// The number of arguments if all are plain integers, which allows a shorter way. Otherwise 0.
    integers: usize,
    /// For each member on the wire, what its declaration asks to be done to each argument.
    conversions: Vec<Vec<Conversion>>,
}

impl<Conversion: Default> Call<Conversion> {
    /// `None` for a program.
    pub fn new(job: &Job, convert: impl Fn(&Declared, &Type) -> Conversion) -> Option<Self> {
        let (entry, members) = (job.entry()?, members(job));
        let &Member { function, signature, reply, .. } = members.first()?;
        let Reply { in_place, with_result, table } = reply;
        let function = function.filter(|_| !entry.is_class());
        let conversions = |member: &Member| {
            let mut all: Vec<_> = member.arguments().map(|(own, given)| convert(own, given)).collect();
            all.resize_with(member.signature.parameters.len(), Conversion::default);
            // The argument that is judged must be the very one that the function gets.
            in_place.and_then(|index| all.get_mut(index)).map(std::mem::take);
            all
        };
        let method = |own: &Member| Some((own.function?.symbol.clone(), own.signature.returns != Type::Void));
        let are_integers = signature.parameters.iter().all(|own| matches!(own.ty, Type::Int | Type::Long));
        Some(Self {
            path: entry.owners().iter().chain(function.map(|own| &own.symbol)).cloned().collect(),
            needs_instance: function.is_some_and(|own| own.needs_instance),
            returns: signature.returns != Type::Void,
            methods: entry.is_class().then(|| members[1..].iter().filter_map(method).collect()),
            in_place,
            with_result,
            table,
            integers: if are_integers && !entry.is_class() && table.is_none() {
                signature.parameters.len()
            } else {
                0
            },
            conversions: members.iter().map(conversions).collect(),
        })
    }
}

/// Runs a script that prints its interpreter's [`Toolchain`] as JSON. `kind` is what the program should be.
pub fn toolchain(
    probe: &Probe,
    script: &Command,
    kind: &str,
    oldest: u32,
) -> Result<Toolchain, ToolchainError> {
    let fault = |what: &str| ToolchainError(format!("{} is {what}", script.program.display()));
    match probe.ask(script)?.lines().find_map(|line| serde_json::from_str::<Toolchain>(line).ok()) {
        Some(found) if found.release >= oldest => Ok(found),
        Some(found) => Err(fault(&format!("{}, which is too old", found.version))),
        None => Err(fault(&format!("not {kind}"))),
    }
}

/// Runs a runtime's own build step.
pub fn run_step(job: &Job, step: &Command, folder: &Path) -> Result<(), BuildError> {
    let finished = job.tools.run(step, folder)?;
    let message = String::from_utf8_lossy(&finished.stderr).trim().to_owned();
    match finished.exit {
        exit if exit.success() => Ok(()),
        REJECTED => Err(BuildError::Compile(message)),
        UNSUPPORTED => Err(anyhow::anyhow!(message).into()),
        exit => Err(anyhow::anyhow!("the judge's build step failed with {exit}: {message}").into()),
    }
}

/// The runtimes end a dying process's stderr with "Uncaught " and the error, already in the user's terms.
pub fn explain_crash(stderr: &str, out_of_memory: &[&str]) -> Crash {
    let error =
        stderr.rsplit_once("\nUncaught ").map(|(_, error)| error).or(stderr.strip_prefix("Uncaught "));
    if out_of_memory.iter().any(|sign| error.unwrap_or(stderr).contains(sign)) {
        Crash::OutOfMemory
    } else {
        Crash::Error(error.unwrap_or_default().trim_end().to_owned())
    }
}
