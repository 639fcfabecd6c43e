//! `judge run`.

use std::path::PathBuf;

use super::Code;
use super::flags::{Global, Input, Solution};
use super::judging::judge_and_print;
use crate::judging::review::Work;

#[derive(clap::Args)]
pub struct Arguments {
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

pub fn run(arguments: Arguments, global: &Global) -> Code {
    let work = Work::Run { typed: arguments.input.into(), cases: arguments.cases };
    judge_and_print(&arguments.solution.request(&arguments.file, work, global), global).verdict.exit_code()
}
