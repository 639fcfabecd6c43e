//! `judge list`.

use anyhow::Result;

use super::output::{Code, DONE, Output};
use super::print::screen::{Print, page, print_json};
use super::print::widest;
use crate::app::{self, Context, ListedProblem, Listing, ProblemFilter};
use crate::model::Verdict;
use crate::model::text::{BOLD, DIM, GOOD, NOTICE, PLAIN, Page};
use crate::practice::history::Progress;
use crate::problems::Difficulty;

#[derive(clap::Args)]
pub struct Arguments {
    /// Search by title, tag, pattern or function name
    words: Vec<String>,
    /// Only the problems of this plan, in its order
    #[arg(long, value_name = "NAME")]
    plan: Option<String>,
    /// Only problems with this tag; may be repeated
    #[arg(long, short, alias = "tags", value_delimiter = ',')]
    tag: Vec<String>,
    /// Only problems of this difficulty
    #[arg(long, short, ignore_case = true)]
    difficulty: Option<Difficulty>,
    /// Only problems that you have not solved
    #[arg(long)]
    unsolved: bool,
}

pub fn run(
    Arguments { words, plan, tag, difficulty, unsolved }: Arguments,
    context: &Context,
    output: &Output,
) -> Result<Code> {
    let words = (!words.is_empty()).then(|| words.join(" "));
    let listing = app::list(context, &ProblemFilter { words, plan, tags: tag, difficulty, unsolved })?;
    if output.json {
        listing.problems.iter().for_each(print_json);
    } else {
        output.print(&listing, write);
    }
    listing.errors.iter().for_each(|error| page().error(error).eprint());
    Ok(if listing.errors.is_empty() { DONE } else { Verdict::Error.exit_code() })
}

fn write(page: &mut Page, Listing { plan, problems, .. }: &Listing) {
    if let Some(title) = plan.as_ref().filter(|_| page.width.is_some()) {
        page.line(BOLD, title).end();
    }
    let width = widest(problems.iter().map(|it| &it.summary.id));
    let room = page.width.unwrap_or(usize::MAX);
    let titles = widest(problems.iter().map(|it| &it.summary.title)).min(40);
    for ListedProblem { summary, progress } in problems {
        let difficulty = summary.difficulty.map(|difficulty| difficulty.to_string()).unwrap_or_default();
        let (mut facts, mut tags) = (format!(" {difficulty:6}  {:titles$}", summary.title), String::new());
        for tag in &summary.tags {
            let longer = format!("{tags}{}{tag}", if tags.is_empty() { "  " } else { ", " });
            if width + 2 + facts.chars().count() + longer.chars().count() <= room {
                tags = longer;
            }
        }
        if tags.is_empty() {
            facts.truncate(facts.trim_end().len());
        }
        let (style, mark) = match progress {
            Progress { solved: true, .. } => (GOOD, " ✓"),
            Progress { unproven: true, .. } => (NOTICE, " ?"),
            Progress { submits: 1.., .. } => (NOTICE, " ~"),
            _ => (PLAIN, "  "),
        };
        page.put(BOLD, format!("{:width$}", summary.id)).put(style, mark).put(PLAIN, facts).line(DIM, tags);
    }
    if page.width.is_some() && problems.iter().any(|it| it.progress.submits > 0) {
        page.end().line(DIM, "✓ solved   ? passed, but unproven   ~ submitted, not yet solved");
    }
    if problems.is_empty() {
        page.line(PLAIN, "No problem matches; `judge list` shows them all.");
    }
}
