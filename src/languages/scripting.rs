//! What Python, JavaScript and TypeScript share. Their drivers are fixed programs, which read what
//! to call from a description.

use std::fs;
use std::path::Path;

use serde::Serialize;

use super::{BuildError, Crash, Declared, Entry, Function, Target};
use crate::model::value::{Interface, MAX_DEPTH, Parameter, Signature, Type};
use crate::system::process::{Exit, Finished};

/// How a runtime's build step exits when the fault is the file's, and when it is the machine's.
const REJECTED: Exit = Exit::Code(10);
const UNSUPPORTED: Exit = Exit::Code(11);

/// What a driver calls.
#[derive(Serialize)]
pub struct Call<Conversion> {
    /// The names that lead to the function or the class.
    pub path: Vec<String>,
    needs_instance: bool,
    /// For a class: each method's name, and whether it returns anything.
    methods: Option<Vec<(String, bool)>>,
    in_place: Option<usize>,
    /// The number of arguments if all are plain integers, which allows a shorter way. Otherwise 0.
    integers: usize,
    /// For each member on the wire, what its declaration asks to be done to each argument.
    conversions: Vec<Vec<Conversion>>,
}

impl<Conversion: Default> Call<Conversion> {
    /// `None` for a program.
    pub fn new(target: &Target, convert: impl Fn(&Declared, &Type) -> Conversion) -> Option<Self> {
        let &Target::Driver { interface, entry, in_place } = target else { return None };
        let signatures = signatures(interface);
        let (path, functions): (_, Vec<Option<&Function>>) = match entry {
            Entry::Function(function) => {
                (function.owners.iter().chain([&function.name]).cloned().collect(), vec![Some(function)])
            }
            Entry::Class { path, constructor, methods } => (
                path.clone(),
                std::iter::once(constructor.as_ref()).chain(methods.iter().map(Some)).collect(),
            ),
        };
        let conversions = functions.iter().zip(&signatures).map(|(function, signature)| {
            let conversion = |(index, given): (usize, &Parameter)| {
                let own = function.and_then(|function| function.parameters.get(index));
                // The argument that is judged must be the very one that the function gets.
                own.filter(|_| in_place != Some(index)).map(|own| convert(own, &given.ty)).unwrap_or_default()
            };
            signature.parameters.iter().enumerate().map(conversion).collect()
        });
        let methods = match entry {
            Entry::Function(_) => None,
            Entry::Class { methods, .. } => {
                let paired = methods.iter().zip(signatures.iter().skip(1));
                Some(paired.map(|(own, wanted)| (own.name.clone(), wanted.returns != Type::Void)).collect())
            }
        };
        let integers = match interface {
            Interface::Function(Signature { parameters, .. })
                if parameters.iter().all(|parameter| matches!(parameter.ty, Type::Int | Type::Long)) =>
            {
                parameters.len()
            }
            _ => 0,
        };
        Some(Self {
            path,
            needs_instance: matches!(entry, Entry::Function(function) if function.needs_instance),
            methods,
            in_place,
            integers,
            conversions: conversions.collect(),
        })
    }
}

pub fn signatures(interface: &Interface) -> Vec<&Signature> {
    match interface {
        Interface::Function(signature) => vec![signature],
        Interface::Class(class) => class.members().collect(),
        Interface::Stdio => Vec::new(),
    }
}

/// `item` inside `depth` arrays.
pub fn nested(item: Type, depth: usize) -> Option<Type> {
    let is_possible = depth <= MAX_DEPTH && (depth == 0 || item != Type::Void);
    is_possible.then(|| (0..depth).fold(item, |item, _| Type::array(item)))
}

/// The named files of the `runtime` folder beside the caller, for [`write_files`].
macro_rules! runtime_files {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("runtime/", $name)))),*] };
}
pub(super) use runtime_files;

/// Writes each `(relative path, text)` into `folder`.
pub fn write_files(folder: &Path, files: &[(&str, &str)]) -> std::io::Result<()> {
    files.iter().try_for_each(|(name, text)| {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, text)
    })
}

/// Reads the outcome of a runtime's own build step.
pub fn outcome(finished: &Finished) -> Result<(), BuildError> {
    let message = String::from_utf8_lossy(&finished.stderr).trim().to_owned();
    match finished.exit {
        exit if exit.success() => Ok(()),
        REJECTED => Err(BuildError::Compile(message)),
        UNSUPPORTED => Err(anyhow::anyhow!(message).into()),
        exit => Err(anyhow::anyhow!("the judge's build step failed with {exit}: {message}").into()),
    }
}

/// The runtimes' own, and Node's when its heap is full.
pub const REPORT_OPENINGS: &[&str] = &["\nUncaught ", "\n<--- Last few GCs", "FATAL ERROR: "];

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

pub fn tells_of_crash(stderr: &str) -> bool {
    stderr.lines().any(|line| line.starts_with("Uncaught "))
}
