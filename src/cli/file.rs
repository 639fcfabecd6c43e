//! The commands that take one file: `run`, `stress`, `watch` and `profile`.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use super::flags::{Input, Solution, mind_stdin};
use super::output::{Code, DONE, Output};
use super::print::profile;
use crate::app::{self, Context};
use crate::judging::stress::StressOptions;
use crate::model::{Verdict, units};

#[derive(clap::Args)]
pub struct Run {
    /// The solution
    file: PathBuf,
    #[command(flatten)]
    input: Input,
    /// Run these instead: a TOML file, a .in file, or a folder of them
    #[arg(long, value_name = "PATH")]
    cases: Option<PathBuf>,
    #[command(flatten)]
    solution: Solution,
}

pub fn run(Run { file, input, cases, solution }: Run, context: &Context, output: &Output) -> Code {
    output.report(&mind_stdin(app::run(context, &solution.of(file), &input.into(), cases.as_deref())))
}

#[derive(clap::Args)]
pub struct Stress {
    /// The solution
    file: PathBuf,
    /// Stop after this many inputs [default: 100,000 or 10 seconds]
    #[arg(long, value_name = "N", conflicts_with = "all", value_parser = clap::value_parser!(u64).range(1..))]
    count: Option<u64>,
    /// Stop after this long
    #[arg(long, value_name = "S", value_parser = seconds)]
    seconds: Option<Duration>,
    /// Run every input, not random ones
    #[arg(long)]
    all: bool,
    /// One more constraint, such as "n <= 8"; may be repeated
    #[arg(long = "where", value_name = "EXPR", allow_hyphen_values = true)]
    narrowing: Vec<String>,
    /// Which random inputs to draw
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Compare with this solution in place of the reference
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
    /// Take the inputs from this program
    #[arg(long, value_name = "FILE", conflicts_with = "all")]
    generator: Option<PathBuf>,
    #[command(flatten)]
    solution: Solution,
}

pub fn stress(arguments: Stress, context: &Context, output: &Output) -> Code {
    let Stress { file, count, seconds, all, narrowing, seed, against, generator, solution } = arguments;
    let options = StressOptions { count, time: seconds, all, narrowing, seed };
    output.report(&app::stress(
        context,
        &solution.of(file),
        &options,
        against.as_deref(),
        generator.as_deref(),
    ))
}

fn seconds(text: &str) -> Result<Duration, String> {
    units::parse_duration(text).or_else(|_| units::parse_duration(&format!("{text}s")))
}

#[derive(clap::Args)]
pub struct Watch {
    /// The solution
    file: PathBuf,
    #[command(flatten)]
    solution: Solution,
}

pub fn watch(Watch { file, solution }: Watch, context: &Context) -> Result<Code> {
    app::watch(context, &solution.of(file)).map(|()| DONE)
}

#[derive(clap::Args)]
#[command(mut_arg("save", |save| save.hide(true)))]
pub struct Profile {
    /// The solution
    file: PathBuf,
    #[command(flatten)]
    solution: Solution,
}

pub fn profile(Profile { file, solution }: Profile, context: &Context, output: &Output) -> Code {
    match app::profile(context, &solution.of(file)) {
        Ok(report) => {
            output.print(&report, profile::write).max(report.verdict.map_or(DONE, Verdict::exit_code))
        }
        Err(report) => output.report(&report),
    }
}
