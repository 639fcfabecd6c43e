//! The commands that complete a problem: `reference` and `unread`.

use std::path::PathBuf;

use anyhow::Result;

use super::output::{Code, Output};
use super::print::created;
use crate::app::{self, Context, Resolution, UnreadLines};
use crate::model::text::{BOLD, DIM, PLAIN, Page, quoted};
use crate::model::units;

#[derive(clap::Args)]
pub struct Reference {
    /// The problem
    id: String,
    /// A right solution, in any language
    file: PathBuf,
    /// It is slow but plainly right; the judge finds out how large it can go
    #[arg(long)]
    brute: bool,
}

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("resolution"), group = clap::ArgGroup::new("stub"))]
pub struct Unread {
    /// The problem
    id: String,
    /// The line to settle, by its number in the list
    #[arg(requires = "resolution")]
    line: Option<usize>,
    /// Add this constraint, such as "sorted(nums)"; may be repeated
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true, group = "resolution")]
    constraint: Vec<String>,
    /// The line rules out no input
    #[arg(long, group = "resolution")]
    dismiss: bool,
    /// Write a stub of a program that says which inputs are valid
    #[arg(long, groups = ["resolution", "stub"])]
    validator: bool,
    /// Write a stub of a program that says which answers are right
    #[arg(long, groups = ["resolution", "stub"])]
    checker: bool,
    /// The stub's language [default: as for `judge start`]
    #[arg(long, short, value_name = "L", requires = "stub")]
    lang: Option<String>,
}

pub fn reference(
    Reference { id, file, brute }: &Reference,
    context: &Context,
    output: &Output,
) -> Result<Code> {
    Ok(output.print(&app::attach_reference(context, id, file, *brute)?, |page, attached| {
        let (role, cases) = (
            if *brute { "brute force" } else { "reference" },
            units::counted(attached.cases as u64, "listed case"),
        );
        page.put(BOLD, &attached.file).line(PLAIN, format!(" is now the {role} of {id}. It passes {cases}."));
        attached.notes.iter().for_each(|note| _ = page.line(PLAIN, note));
        match &attached.listed_only {
            Some(why) => created::no_hidden_cases(page, why),
            None if *brute => {
                _ = page
                    .line(PLAIN, "A submit now checks generated answers, as far as it can give them in time.")
            }
            None => _ = page.line(PLAIN, "A submit now checks generated answers against it."),
        }
    }))
}

pub fn unread(arguments: &Unread, context: &Context, output: &Output) -> Result<Code> {
    let resolution = match arguments {
        Unread { dismiss: true, .. } => Some(Resolution::Dismiss),
        Unread { validator: true, lang, .. } => Some(Resolution::Validator(lang.as_deref())),
        Unread { checker: true, lang, .. } => Some(Resolution::Checker(lang.as_deref())),
        Unread { constraint, .. } => (!constraint.is_empty()).then_some(Resolution::Constraints(constraint)),
    };
    Ok(output.print(&app::unread(context, &arguments.id, arguments.line, resolution)?, |page, lines| {
        arguments
            .constraint
            .iter()
            .for_each(|line| _ = page.line(PLAIN, format!("Added the constraint {line}")));
        write(page, lines);
    }))
}

fn write(page: &mut Page, lines: &UnreadLines) {
    lines.settled.iter().for_each(|line| _ = page.put(PLAIN, "Settled: ").flow(DIM, 2, line).end());
    lines.file.iter().for_each(|file| {
        _ = page.put(PLAIN, "Wrote ").put(BOLD, file).line(PLAIN, "; fill it in before you submit.")
    });
    lines.notes.iter().for_each(|note| _ = page.line(PLAIN, note));
    if lines.unread.is_empty() {
        page.line(PLAIN, "Nothing is unread.");
        return lines.listed_only.iter().for_each(|why| created::no_hidden_cases(page, why));
    }
    page.line(BOLD, "No case is generated while these lines are unread:");
    (1..)
        .zip(&lines.unread)
        .for_each(|(number, line)| _ = page.put(PLAIN, format!("{number:>3}  ")).flow(PLAIN, 5, line).end());
    page.end();
    for (flag, purpose) in [
        ("--constraint EXPR", "state it as a constraint"),
        ("--dismiss", "it rules out no input"),
        ("--validator", "write a function that tests an input"),
        ("--checker", "write a function that tests an answer"),
    ] {
        page.put(PLAIN, format!("  judge unread {} 1 {flag:19}", quoted(&lines.problem))).line(DIM, purpose);
    }
}
