//! `judge list`.

use anyhow::Result;

use super::flags::Global;
use super::{Code, DONE};
use crate::cli::print::{BOLD, DIM, GOOD, NOTICE, PLAIN, Page, json, stats};
use crate::model::verdict::Verdict;
use crate::practice::history::{History, Progress};
use crate::problems::{Difficulty, Summary};

#[derive(clap::Args)]
pub struct Arguments {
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

#[derive(serde::Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    summary: &'a Summary,
    #[serde(flatten)]
    progress: serde_json::Value,
}

pub fn run(arguments: &Arguments, global: &Global) -> Result<Code> {
    let session = global.session()?;
    let (sound, broken): (Vec<_>, Vec<_>) =
        session.workspace.summaries()?.into_iter().partition(Result::is_ok);
    let mut summaries: Vec<_> = sound.into_iter().flatten().collect();
    let history = History::read(&session.home);
    let progress = history.progress();
    summaries.retain(|summary| {
        arguments.difficulty.is_none_or(|wanted| summary.difficulty == Some(wanted))
            && arguments.tag.iter().all(|wanted| summary.has_tag(wanted))
            && !(arguments.unsolved && progress(&summary.id).is_solved)
    });
    if global.json {
        for summary in &summaries {
            json::print(&Line { summary, progress: stats::progress(&progress(&summary.id)) });
        }
    } else {
        print(&summaries, progress);
    }
    history.warning.iter().for_each(|warning| Page::default().warning(warning).eprint());
    for error in broken.iter().filter_map(|summary| summary.as_ref().err()) {
        Page::default().error(&format!("{error:#}")).eprint();
    }
    Ok(if broken.is_empty() { DONE } else { Verdict::Error.exit_code() })
}

fn print(summaries: &[Summary], progress: impl Fn(&str) -> Progress) {
    let mut page = Page::default();
    let width = summaries.iter().map(|summary| summary.id.chars().count()).max().unwrap_or(0);
    let room = Page::width().unwrap_or(usize::MAX);
    let titles = summaries.iter().map(|summary| summary.title.chars().count()).max().unwrap_or(0).min(40);
    for summary in summaries {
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
        let (style, mark) = match progress(&summary.id) {
            Progress { is_solved: true, .. } => (GOOD, " ✓"),
            Progress { submits: 1.., .. } => (NOTICE, " ~"),
            _ => (PLAIN, "  "),
        };
        page.put(BOLD, format!("{:width$}", summary.id)).put(style, mark).put(PLAIN, facts).line(DIM, tags);
    }
    if Page::width().is_some() && summaries.iter().any(|summary| progress(&summary.id).submits > 0) {
        page.end().line(DIM, "✓ solved   ~ submitted, not yet solved");
    }
    if summaries.is_empty() {
        page.line(PLAIN, "No problem matches; `judge list` shows them all.");
    }
    page.print();
}
