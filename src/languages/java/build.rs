//! Compiles the user's file, and words the command that runs it.

use std::fs;
use std::time::Duration;

use super::diagnostics;
use super::outline::File;
use super::runtime::Runtime;
use super::unit::{Unit, WRAPPER};
use crate::languages::members::{Member, members};
use crate::languages::{BuildError, Declared, Entry, Job, Runnable, Target, lexer};
use crate::system::process::Command;

/// The CPU time that a program gets for the JVM to start.
const START_UP: Duration = Duration::from_millis(200);

const SOLUTION_OPTIONS: [&str; 7] = [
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

pub fn build(job: &Job) -> Result<Runnable, BuildError> {
    let file = File::read(&job.source.text);
    let runtime = Runtime::get(job)?;
    compile(job, &file, &runtime)?;

    let classes = job.folder.join("classes");
    let mut java =
        runtime.java().args(SOLUTION_OPTIONS).args(job.debug.then_some("-ea")).reading(runtime.jar());
    java.readable.extend(job.toolchain.program.ancestors().nth(2).map(Into::into));
    java = java.args(job.overrides.flags.iter().filter(|flag| *flag == "--enable-preview"));
    let command = match job.target {
        Target::Program => {
            let path = std::env::join_paths([classes, runtime.jar()]).map_err(anyhow::Error::from)?;
            Command { start_up: START_UP, ..java.arg("-cp").arg(path).arg(main_class(job, &file)?) }
        }
        Target::Driver { interface, entry, in_place } => {
            let owners = match entry {
                Entry::Function(function) => &function.owners,
                Entry::Class { path, .. } => path,
            };
            let members = members(job.source, interface, entry)?;
            let java = java.arg("-jar").arg(runtime.jar()).arg(classes).arg(binary_name(&file, owners));
            java.arg(in_place.map_or("-1".to_owned(), |index| index.to_string()))
                .args(members.iter().map(|member| describe(member, *in_place)))
        }
    };
    Ok(Runnable { command })
}

fn compile(job: &Job, file: &File, runtime: &Runtime) -> Result<(), BuildError> {
    let unit = Unit::new(&job.source.text, file)?;
    fs::write(job.folder.join("unit.java"), &unit.text)?;
    let command = runtime.compiler("unit.java", &job.source.name).args(&job.overrides.flags);
    let finished = job.tools.run(&command, job.folder)?;
    if finished.exit.success() { Ok(()) } else { Err(diagnostics::blame(job, &unit, &finished)) }
}

fn binary_name(file: &File, owners: &[String]) -> String {
    let wrapper = file.has_free_methods().then_some(WRAPPER);
    let class = wrapper.into_iter().chain(owners.iter().map(String::as_str)).collect::<Vec<_>>().join("$");
    [&file.package[..], &[&class]].concat().join(".")
}

/// Of several, the class that a site would start.
fn main_class(job: &Job, file: &File) -> Result<String, BuildError> {
    let mains =
        file.functions.iter().filter(|function| function.name == "main" && function.parameters.len() <= 1);
    let stem = job.source.name.split('.').next();
    let main = mains.min_by_key(|main| {
        let is_public =
            main.owner().is_some_and(|owner| lexer::contains(&file.tokens, &["public", "class", owner]));
        (main.owners.len(), !is_public, main.owner() != Some("Main"), main.owner() != stem)
    });
    let main =
        main.ok_or_else(|| BuildError::Compile(format!("{} has no `main` method", job.source.name)))?;
    Ok(binary_name(file, &main.owners))
}

/// One member, as `Target.java` reads it.
fn describe(member: &Member, in_place: Option<usize>) -> String {
    let name = member.function.filter(|own| !own.is_constructor).map_or("<init>", |own| &own.symbol);
    let words = [name.to_owned(), member.answer_type(in_place).to_string()].into_iter();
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
