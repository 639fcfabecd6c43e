//! The flags that several commands share.

use std::io::IsTerminal;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::Args;

use crate::app::{self, Context, Mode, Report, Submission};
use crate::execution::protocol::Protocol;
use crate::model::units;
use crate::problems::{Channels, Typed, plain_name};

#[derive(Args, Clone)]
#[command(next_help_heading = "Common options")]
pub struct Global {
    /// The workspace [default: the nearest folder that holds problems/]
    #[arg(long, global = true, value_name = "DIR")]
    pub root: Option<PathBuf>,
    /// Print one JSON object a line
    #[arg(long, global = true)]
    pub json: bool,
    /// How many processes run side by side [default: the cores, up to 8]
    #[arg(long, short, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    pub jobs: Option<u16>,
    /// Run solutions without confinement; limits still hold
    #[arg(long, global = true)]
    pub no_sandbox: bool,
}

/// How to take a solution file.
#[derive(Args)]
pub struct Solution {
    /// The problem [default: by the file's folder, function or name]
    #[arg(long, short, value_name = "ID")]
    pub problem: Option<String>,
    /// The language [default: by the file's extension]
    #[arg(long, value_name = "L")]
    pub lang: Option<String>,
    /// The function or class to call
    #[arg(long, value_name = "NAME", conflicts_with = "stdio")]
    pub function: Option<String>,
    /// Run the file as a stdin/stdout program
    #[arg(long)]
    pub stdio: bool,
    /// Have the file talk with this program, which gives the verdict
    #[arg(long, value_name = "FILE", conflicts_with_all = ["function", "input_file", "output_file"])]
    pub interactor: Option<PathBuf>,
    /// How the interactor is called: testlib or kattis [default: by its source]
    #[arg(long, value_name = "NAME", requires = "interactor", value_parser = protocol)]
    pub protocol: Option<Protocol>,
    /// The file that the program reads its input from, such as sum.in
    #[arg(long, value_name = "NAME", value_parser = plain_name)]
    pub input_file: Option<String>,
    /// The file that the program writes its answer to, such as sum.out
    #[arg(long, value_name = "NAME", value_parser = plain_name)]
    pub output_file: Option<String>,
    /// CPU time a case, such as 500ms; no language factor applies
    #[arg(long, value_name = "TIME", value_parser = units::parse_duration)]
    pub time_limit: Option<Duration>,
    /// Memory, such as 256MiB; no allowance is added
    #[arg(long, value_name = "SIZE", value_parser = units::parse_size)]
    pub memory_limit: Option<u64>,
    /// Build C and C++ with sanitizers, and Rust with overflow checks
    #[arg(long)]
    pub debug: bool,
    /// Keep the failing input as a case
    #[arg(long)]
    pub save: bool,
}

/// One input on the command line.
#[derive(Args)]
pub struct Input {
    /// A value for each parameter, such as n=8 or 'nums=[1,2]'
    #[arg(value_name = "NAME=VALUE")]
    assignments: Vec<String>,
    /// For a stdin/stdout problem, the file that holds the input, or - for stdin
    #[arg(long, value_name = "FILE", conflicts_with = "assignments")]
    input: Option<PathBuf>,
    /// The right answer [default: the reference's]
    #[arg(long, value_name = "VALUE", allow_hyphen_values = true)]
    expected: Option<String>,
}

/// One solution, and how to take it.
#[derive(Args)]
pub struct Target {
    /// The solution, or a problem's id for your attempt at it [default: the last that you worked on]
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,
    #[command(flatten)]
    solution: Solution,
}

impl From<Solution> for Submission {
    fn from(solution: Solution) -> Self {
        let Solution { interactor, protocol, input_file, output_file, .. } = solution;
        let Solution {
            problem, lang: language, function, stdio, time_limit, memory_limit, debug, save, ..
        } = solution;
        let (file, channels) = (PathBuf::new(), Channels { interactor, protocol, input_file, output_file });
        Self { file, problem, language, function, stdio, channels, debug, time_limit, memory_limit, save }
    }
}

fn protocol(name: &str) -> Result<Protocol, &'static str> {
    [Protocol::Testlib, Protocol::Kattis]
        .into_iter()
        .find(|it| it.name() == name)
        .ok_or("write testlib or kattis")
}

impl Target {
    pub fn locate(self, context: &Context) -> Result<Submission> {
        app::locate(context, self.file.as_deref(), &self.solution.into())
    }

    /// The same, with the error as the report that a script expects.
    pub fn locate_for(self, context: &Context, mode: Mode) -> Result<Submission, Box<Report>> {
        let named = self.file.clone().unwrap_or_default();
        self.locate(context).map_err(|error| Box::new(Report::unjudged(&named, mode, error)))
    }

    /// Gives the input, with its first `NAME=VALUE` if that stands in the place of the file.
    pub fn typed_input(&mut self, input: Input) -> Typed {
        let is_assignment = |file: &mut PathBuf| {
            let name = file.to_str().and_then(|word| word.split_once('=')).map(|(name, _)| name);
            name.is_some_and(|name| !name.contains(['/', '.'])) && !file.exists()
        };
        let mut typed = Typed::from(input);
        let first = self.file.take_if(is_assignment).map(|word| word.to_string_lossy().into_owned());
        typed.assignments.splice(..0, first);
        typed
    }
}

/// Adds a warning if the user seems to have given an input on stdin, as one would to the program itself.
pub fn warn_of_unread_stdin(mut report: Report) -> Report {
    let stdin = std::io::stdin();
    if !stdin.is_terminal() && rustix::io::ioctl_fionread(&stdin).is_ok_and(|unread| unread > 0) {
        report.warn("stdin was not read. `judge run FILE --input -` reads it for a stdin/stdout problem, and a function takes NAME=VALUE");
    }
    report
}

impl From<Input> for Typed {
    fn from(input: Input) -> Self {
        Self { assignments: input.assignments, input_file: input.input, expected: input.expected }
    }
}
