//! `judge stress`.

use std::path::PathBuf;
use std::time::Duration;

use super::Code;
use super::flags::{Global, Solution};
use super::judging::judge_and_print;
use crate::judging::review::Work;
use crate::judging::stress::Hunt;
use crate::model::units;

#[derive(clap::Args)]
pub struct Arguments {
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

pub fn run(arguments: Arguments, global: &Global) -> Code {
    let Arguments { file, count, seconds, all, narrowing, seed, against, generator, solution } = arguments;
    let work = Work::Stress { hunt: Hunt { count, time: seconds, all, narrowing, seed }, against, generator };
    judge_and_print(&solution.request(&file, work, global), global).verdict.exit_code()
}

fn seconds(text: &str) -> Result<Duration, String> {
    units::parse_duration(text).or_else(|_| units::parse_duration(&format!("{text}s")))
}
