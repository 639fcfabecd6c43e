//! `judge mock`, `judge mock status` and `judge mock finish`.

use std::time::Duration;

use anyhow::{Context as _, Result};

use super::output::{Code, Output};
use super::print::mock;
use crate::app::{self, Context, Heading};
use crate::model::units;
use crate::practice::Moment;
use crate::practice::mock::{MockOptions, Preset};
use crate::problems::Difficulty;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// The problems [default: the judge chooses]
    #[arg(value_name = "ID", conflicts_with_all = ["plan", "count", "tag", "difficulty"])]
    problems: Vec<String>,
    /// A usual format, which gives the count, the difficulties and the length
    #[arg(long, value_name = "NAME", ignore_case = true)]
    preset: Option<Preset>,
    /// Only problems of this plan
    #[arg(long, value_name = "NAME")]
    plan: Option<String>,
    /// How many problems [default: 2]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    count: Option<u16>,
    /// How many minutes [default: 120]
    #[arg(long, value_name = "N", value_parser = minutes, conflicts_with = "time")]
    minutes: Option<Duration>,
    /// How long, such as 90m or 1.5h
    #[arg(long, value_name = "TIME", value_parser = units::parse_duration)]
    time: Option<Duration>,
    /// Only problems with one of these tags; may be repeated
    #[arg(long, short, alias = "tags", value_delimiter = ',')]
    tag: Vec<String>,
    /// Only problems of one of these difficulties; may be repeated
    #[arg(long, short, ignore_case = true, value_delimiter = ',')]
    difficulty: Vec<Difficulty>,
    /// The starters' language [default: as for `judge start`]
    #[arg(long, short, value_name = "L")]
    lang: Option<String>,
    /// Makes the choice of problems repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Show the clock and the scores
    Status,
    /// End the mock, and explain each failure
    Finish,
}

pub fn run(arguments: Arguments, context: &Context, output: &Output) -> Result<Code> {
    let options = MockOptions {
        problems: arguments.problems,
        plan: arguments.plan,
        preset: arguments.preset,
        count: arguments.count.map(usize::from),
        length: arguments.minutes.or(arguments.time),
        tags: arguments.tag,
        difficulties: arguments.difficulty,
        seed: arguments.seed.unwrap_or(Moment::now().0),
    };
    Ok(match arguments.command {
        None => output.print(
            &app::begin_mock(context, &options, arguments.lang.as_deref(), Heading::Statement)?,
            mock::opening,
        ),
        Some(Command::Status) => {
            let latest =
                app::latest_mock(context)?.context("there is no mock; begin one with `judge mock`")?;
            output.print(&latest, mock::status)
        }
        Some(Command::Finish) => output.print(&app::finish_mock(context)?, mock::closing),
    })
}

fn minutes(text: &str) -> Result<Duration, String> {
    let time =
        text.parse::<f64>().ok().and_then(|minutes| units::parse_duration(&format!("{minutes}m")).ok());
    time.ok_or_else(|| "write a number of minutes above 0 and up to a week's, such as 90".to_owned())
}
