//! The command line: the list of commands, and the file that runs each.

mod case;
mod check;
mod debug;
mod doctor;
mod edit;
mod file;
mod flags;
mod hint;
mod history;
mod list;
mod listen;
mod mock;
mod new;
mod next;
mod output;
mod prepare;
mod print;
mod serve;
mod show;
mod start;
mod submit;
mod web;

use std::num::NonZero;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

pub use web::Web;

use crate::app::{self, Context};
use crate::model::Verdict;
use crate::model::text::PLAIN;
use flags::Global;
use output::{Code, DONE, Output};
use print::screen::{Print, output_failure, page};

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
    /// Open the judge as a page in your browser
    Serve(serve::Arguments),
    /// List the problems, or search them
    List(list::Arguments),
    /// Pick the one problem to do now, and say why
    Next(next::Arguments),
    /// Show a problem's statement, signature, examples and limits
    Show(show::Arguments),
    /// Show a problem's next hint
    Hint(hint::Arguments),
    /// Write a starter for a problem, with its statement
    Start(start::Arguments),
    /// Run a solution on the listed cases, or on one input
    Run(file::Run),
    /// Grade solutions in full: listed cases, then generated ones
    Submit(submit::Arguments),
    /// Run one input under the language's debugger
    Debug(debug::Arguments),
    /// Hunt for an input on which a solution fails
    Stress(file::Stress),
    /// Judge a solution each time it is saved
    Watch(file::Watch),
    /// Plot a solution's time against the size of its input
    Profile(file::Profile),
    /// Sit a timed assessment
    Mock(mock::Arguments),
    /// Show your progress, your frequent mistakes and what to try next
    Stats,
    /// List, show or compare your earlier submits
    History(history::Arguments),
    /// Add or list a problem's cases
    #[command(subcommand)]
    Case(case::Command),
    /// Check that problems are sound
    Check(check::Arguments),
    /// Make a problem from a signature or a pasted statement
    New(new::Arguments),
    /// Make a problem from a contest package, a folder of cases or a Competitive Companion file
    Import(new::Import),
    /// Receive problems from the Competitive Companion extension
    Listen(listen::Arguments),
    /// Give a problem its reference, or a brute force
    Reference(edit::Reference),
    /// List the lines of a statement that were not understood, and settle them
    Unread(edit::Unread),
    /// Show the toolchains and protections found
    Doctor,
    /// Fill the cache for a problem and a language, so that the first submit is quick
    Prepare(prepare::Arguments),
    /// Empty the cache
    Clean,
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
}

pub fn main(web: Web) -> ExitCode {
    let Cli { command, global: Global { root, json, jobs, no_sandbox } } = Cli::parse();
    let (output, jobs) = (Output::new(json), jobs.map(usize::from).and_then(NonZero::new));
    let context = Context {
        root,
        jobs,
        no_sandbox,
        cancel: output.cancel.clone(),
        listener: &|event| output.listen(event),
    };
    if let Some(warning) = crate::system::process::explain_portable() {
        page().warning(&warning).eprint();
    }
    let result = app::catch_panic(|| dispatch(command, &context, &output, web));
    output.finish();
    let result = result.and_then(|code| match output_failure() {
        Some(error) => anyhow::bail!("cannot write the output: {error}"),
        None => Ok(code),
    });
    ExitCode::from(result.unwrap_or_else(|error| {
        page().error(&app::describe(error)).eprint();
        Verdict::Error.exit_code()
    }))
}

fn dispatch(command: Command, context: &Context, output: &Output, web: Web) -> Result<Code> {
    match command {
        Command::Serve(arguments) => serve::run(&arguments, context, output, web),
        Command::Listen(arguments) => listen::run(&arguments, context, output, web),
        Command::Prepare(arguments) => prepare::run(&arguments, context, output),
        Command::List(arguments) => list::run(arguments, context, output),
        Command::Next(arguments) => next::run(&arguments, context, output),
        Command::Show(arguments) => show::run(&arguments, context, output),
        Command::Hint(arguments) => hint::run(&arguments, context, output),
        Command::Start(arguments) => start::run(&arguments, context, output),
        Command::Run(arguments) => Ok(file::run(arguments, context, output)),
        Command::Submit(arguments) => submit::run(arguments, context, output),
        Command::Debug(arguments) => debug::run(arguments, context, output),
        Command::Stress(arguments) => Ok(file::stress(arguments, context, output)),
        Command::Watch(arguments) => file::watch(arguments, context),
        Command::Profile(arguments) => Ok(file::profile(arguments, context, output)),
        Command::Mock(arguments) => mock::run(arguments, context, output),
        Command::Stats => Ok(output.print(&app::stats(context)?, print::stats::write)),
        Command::History(arguments) => history::run(arguments, context, output),
        Command::Case(command) => case::run(command, context, output),
        Command::Check(arguments) => check::run(arguments, context, output),
        Command::New(arguments) => new::run(&arguments, context, output),
        Command::Reference(arguments) => edit::reference(&arguments, context, output),
        Command::Unread(arguments) => edit::unread(&arguments, context, output),
        Command::Import(arguments) => new::import(arguments, context, output),
        Command::Doctor => doctor::run(context, output),
        Command::Clean => doctor::clean(output),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "judge", &mut script);
            page().put(PLAIN, String::from_utf8_lossy(&script)).print();
            Ok(DONE)
        }
    }
}
