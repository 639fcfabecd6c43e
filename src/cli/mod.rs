//! The command line: a short file a command.

mod case;
mod check;
mod clean;
mod doctor;
mod flags;
mod import;
mod judging;
mod list;
mod mock;
mod new;
mod print;
mod profile;
mod run;
mod show;
mod start;
mod stats;
mod stress;
mod submit;
mod watch;

use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use crate::cli::print::{PLAIN, Page, output_failure};
use crate::model::verdict::Verdict;
use flags::Global;

/// The exit code of a command that ran to its end.
type Code = u8;
const DONE: Code = 0;

const EXIT_CODES: &str = "Exit codes: 0 accepted or done, 1 rejected, 2 could not judge.";

/// A local judge for online-assessment and contest problems.
#[derive(Parser)]
#[command(name = "judge", version, after_help = EXIT_CODES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    global: Global,
}

#[derive(Subcommand)]
enum Command {
    /// List the problems
    List(list::Arguments),
    /// Show a problem's statement, signature, examples and limits
    Show(show::Arguments),
    /// Write a starter for a problem, with its statement
    Start(start::Arguments),
    /// Run a solution on the listed cases, or on one input
    Run(run::Arguments),
    /// Grade solutions in full: listed cases, then generated ones
    Submit(submit::Arguments),
    /// Hunt for an input on which a solution fails
    Stress(stress::Arguments),
    /// Judge a solution each time it is saved
    Watch(watch::Arguments),
    /// Plot a solution's time against the size of its input
    Profile(profile::Arguments),
    /// Sit a timed assessment
    Mock(mock::Arguments),
    /// Show your progress, your frequent mistakes and what to try next
    Stats,
    /// Add or list a problem's cases
    #[command(subcommand)]
    Case(case::Command),
    /// Check that problems are sound
    Check(check::Arguments),
    /// Make a problem from a signature or a pasted statement
    New(new::Arguments),
    /// Make a problem from a contest package, a folder of cases or a Competitive Companion file
    Import(import::Arguments),

    /// Show the toolchains and protections found
    Doctor,
    /// Empty the cache
    Clean,
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
}

pub fn main() -> ExitCode {
    let Cli { command, global } = Cli::parse();
    let result = dispatch(command, &global).and_then(|code| match output_failure() {
        Some(error) => anyhow::bail!("cannot write the output: {error}"),
        None => Ok(code),
    });
    ExitCode::from(result.unwrap_or_else(|error| {
        Page::default().error(&format!("{error:#}")).eprint();
        Verdict::Error.exit_code()
    }))
}

fn dispatch(command: Command, global: &Global) -> Result<Code> {
    match command {
        Command::List(arguments) => list::run(&arguments, global),
        Command::Show(arguments) => show::run(&arguments, global),
        Command::Start(arguments) => start::run(&arguments, global),
        Command::Run(arguments) => Ok(run::run(arguments, global)),
        Command::Submit(arguments) => submit::run(&arguments, global),
        Command::Stress(arguments) => Ok(stress::run(arguments, global)),
        Command::Watch(arguments) => watch::run(&arguments, global),
        Command::Profile(arguments) => profile::run(&arguments, global),
        Command::Mock(arguments) => mock::run(arguments, global),
        Command::Stats => stats::run(global),
        Command::Case(command) => case::run(command, global),
        Command::Check(arguments) => check::run(arguments, global),
        Command::New(arguments) => new::run(&arguments, global),
        Command::Import(arguments) => import::run(arguments, global),

        Command::Doctor => doctor::run(global),
        Command::Clean => clean::run(global),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "judge", &mut script);
            Page::default().put(PLAIN, String::from_utf8_lossy(&script)).print();
            Ok(DONE)
        }
    }
}
