//! `judge list`.

use anyhow::Result;

use super::flags::Global;
use super::{Code, DONE};
use crate::problem::{Difficulty, Summary};
use crate::report::{BOLD, DIM, PLAIN, Page, json};
use crate::verdict::Verdict;

#[derive(clap::Args)]
pub struct Arguments {
    /// Only problems with this tag; may be repeated
    #[arg(long, short, alias = "tags", value_delimiter = ',')]
    tag: Vec<String>,
    /// Only problems of this difficulty
    #[arg(long, short, ignore_case = true)]
    difficulty: Option<Difficulty>,
}

pub fn run(arguments: &Arguments, global: &Global) -> Result<Code> {
    let session = global.session()?;
    let (sound, broken): (Vec<_>, Vec<_>) =
        session.workspace.summaries()?.into_iter().partition(Result::is_ok);
    let mut summaries: Vec<_> = sound.into_iter().flatten().collect();
    summaries.retain(|summary| {
        arguments.difficulty.is_none_or(|wanted| summary.difficulty == Some(wanted))
            && arguments
                .tag
                .iter()
                .all(|wanted| summary.tags.iter().any(|tag| tag.eq_ignore_ascii_case(wanted)))
    });
    if global.json {
        summaries.iter().for_each(json::print);
    } else {
        print(&summaries);
    }
    for error in broken.iter().filter_map(|summary| summary.as_ref().err()) {
        Page::default().error(&format!("{error:#}")).eprint();
    }
    Ok(if broken.is_empty() { DONE } else { Verdict::Error.exit_code() })
}

fn print(summaries: &[Summary]) {
    let mut page = Page::default();
    let width = summaries.iter().map(|summary| summary.id.chars().count()).max().unwrap_or(0);
    let room = Page::width().unwrap_or(usize::MAX);
    for summary in summaries {
        let difficulty = summary.difficulty.map(|difficulty| difficulty.to_string()).unwrap_or_default();
        let (facts, tags) = (format!("  {difficulty:6}  {}", summary.title), summary.tags.join(", "));
        let fits = !tags.is_empty() && width + facts.chars().count() + 2 + tags.chars().count() <= room;
        page.put(BOLD, format!("{:width$}", summary.id))
            .put(PLAIN, facts)
            .line(DIM, if fits { format!("  {tags}") } else { String::new() });
    }
    if summaries.is_empty() {
        page.line(PLAIN, "No problem matches; `judge list` shows them all.");
    }
    page.print();
}
