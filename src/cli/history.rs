//! `judge history`, `judge history show` and `judge history diff`.

use anyhow::Result;

use super::output::{Code, DONE, Output};
use super::print::screen::print_json;
use super::print::widest;
use crate::app::{self, Changes, Context, PastSubmit};
use crate::model::text::{BAD, BOLD, DIM, GOOD, PLAIN, Page};
use crate::model::{Verdict, units};
use crate::practice::Moment;

/// How many are listed, unless all are asked for.
const LATEST: usize = 20;

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Only the submits to this problem
    id: Option<String>,
    /// List them all, and not only the latest 20
    #[arg(long)]
    all: bool,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Print the source of a submit
    Show {
        /// Its number [default: the last]
        number: Option<usize>,
    },
    /// Compare the sources of two submits
    Diff {
        /// Two numbers; or one, which is compared with the submit before it to its problem [default: the last]
        #[arg(value_name = "NUMBER", num_args = ..=2)]
        numbers: Vec<usize>,
    },
}

pub fn run(Arguments { command, id, all }: Arguments, context: &Context, output: &Output) -> Result<Code> {
    Ok(match command {
        Some(Command::Show { number }) => output.print(&app::submitted(context, number)?, |page, it| {
            _ = page.put(PLAIN, it.source.replace("\r\n", "\n"))
        }),
        Some(Command::Diff { mut numbers }) => {
            let (to, from) = (numbers.pop(), numbers.pop());
            output.print(&app::changes(context, from, to)?, write_changes)
        }
        None if output.json => {
            app::submits(context, id.as_deref())?.iter().for_each(print_json);
            DONE
        }
        None => {
            let submits = app::submits(context, id.as_deref())?;
            output
                .print(&submits, |page, submits| write(page, submits, if all { usize::MAX } else { LATEST }))
        }
    })
}

fn write(page: &mut Page, submits: &[PastSubmit], most: usize) {
    if submits.is_empty() {
        page.line(PLAIN, "There is no submit yet.");
        return;
    }
    let (earlier, submits) = submits.split_at(submits.len().saturating_sub(most));
    if !earlier.is_empty() {
        page.line(
            DIM,
            format!("{}; --all lists them.", units::counted(earlier.len() as u64, "earlier submit")),
        );
    }
    let (width, now) = (widest(submits.iter().map(|it| &it.problem)), Moment::now());
    for PastSubmit { number, at, problem, language, verdict, kept, .. } in submits {
        page.put(BOLD, format!("{number:>4}  ")).put(PLAIN, format!("{problem:width$}  {language:10}  "));
        page.put(if *verdict == Verdict::Accepted { GOOD } else { BAD }, format!("{verdict:13}  "));
        page.line(DIM, units::ago(now.since(*at)) + if *kept { "" } else { ", source not kept" });
    }
    page.end().line(DIM, "See one: judge history show N   What it changed: judge history diff N");
}

fn write_changes(page: &mut Page, Changes { from, to, diff }: &Changes) {
    for (mark, PastSubmit { number, problem, verdict, .. }) in [("---", from), ("+++", to)] {
        page.line(BOLD, format!("{mark} submit {number} · {problem} · {verdict}"));
    }
    for line in diff.lines() {
        let styles = [('+', GOOD), ('-', BAD), ('@', DIM)];
        page.line(
            styles.into_iter().find(|(sign, _)| line.starts_with(*sign)).map_or(PLAIN, |it| it.1),
            line,
        );
    }
    if diff.is_empty() {
        page.line(PLAIN, "They have the same lines.");
    }
}
