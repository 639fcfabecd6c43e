//! The commands that take one file: `run`, `stress`, `watch` and `profile`.

use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use super::flags::{Input, Target, warn_of_unread_stdin};
use super::output::{Code, DONE, Output};
use super::print::profile;
use crate::app::{self, Context, Mode, Selection};
use crate::judging::stress::StressOptions;
use crate::model::{Verdict, units};

#[derive(clap::Args)]
pub struct Run {
    #[command(flatten)]
    target: Target,
    #[command(flatten)]
    input: Input,
    /// Run these instead: a TOML file, a .in file, or a folder of them
    #[arg(long, value_name = "PATH")]
    cases: Option<PathBuf>,
    /// Run only this case, as `judge case list` numbers them, and show all its prints
    #[arg(long, value_name = "N")]
    case: Option<NonZero<usize>>,
}

pub fn run(Run { mut target, input, cases, case }: Run, context: &Context, output: &Output) -> Code {
    let selection =
        Selection { typed: target.typed_input(input), path: cases, number: case.map(NonZero::get) };
    match target.locate_for(context, selection.mode()) {
        Ok(submission) => output.report(&warn_of_unread_stdin(app::run(context, &submission, &selection))),
        Err(report) => output.report(&report),
    }
}

#[derive(clap::Args)]
pub struct Stress {
    #[command(flatten)]
    target: Target,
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
}

pub fn stress(arguments: Stress, context: &Context, output: &Output) -> Code {
    let Stress { target, count, seconds, all, narrowing, seed, against, generator } = arguments;
    let options = StressOptions { count, time: seconds, all, narrowing, seed };
    match target.locate_for(context, Mode::Stress) {
        Ok(it) => {
            output.report(&app::stress(context, &it, &options, against.as_deref(), generator.as_deref()))
        }
        Err(report) => output.report(&report),
    }
}

fn seconds(text: &str) -> Result<Duration, String> {
    units::parse_duration(text).or_else(|_| units::parse_duration(&format!("{text}s")))
}

#[derive(clap::Args)]
pub struct Watch {
    #[command(flatten)]
    target: Target,
    /// Run only these on each save: a TOML file, a .in file, or a folder of them
    #[arg(long, value_name = "PATH")]
    cases: Option<PathBuf>,
}

pub fn watch(Watch { target, cases }: Watch, context: &Context) -> Result<Code> {
    app::watch(context, &target.locate(context)?, cases).map(|()| DONE)
}

#[derive(clap::Args)]
#[command(mut_arg("save", |save| save.hide(true)))]
pub struct Profile {
    #[command(flatten)]
    target: Target,
}

pub fn profile(Profile { target }: Profile, context: &Context, output: &Output) -> Code {
    match target.locate_for(context, Mode::Profile).and_then(|submission| app::profile(context, &submission))
    {
        Ok(report) => {
            output.print(&report, profile::write).max(report.verdict.map_or(DONE, Verdict::exit_code))
        }
        Err(report) => output.report(&report),
    }
}
