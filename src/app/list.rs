//! The problems, each with the user's progress.

use anyhow::Result;
use serde::Serialize;

use super::context::Context;
use crate::practice::history::Progress;
use crate::problems::{Difficulty, Summary};

#[derive(Default)]
pub struct ProblemFilter {
    pub words: Option<String>,
    /// Its problems alone, in its order.
    pub plan: Option<String>,
    /// A problem needs them all.
    pub tags: Vec<String>,
    pub difficulty: Option<Difficulty>,
    pub unsolved: bool,
}

#[derive(Default, Serialize)]
pub struct Listing {
    /// The title of the plan, if one was asked for.
    pub plan: Option<String>,
    pub problems: Vec<ListedProblem>,
    /// What is wrong with each spec that cannot be read.
    pub errors: Vec<String>,
}

#[derive(Serialize)]
pub struct ListedProblem {
    #[serde(flatten)]
    pub summary: Summary,
    #[serde(flatten)]
    pub progress: Progress,
}

pub fn list(context: &Context, filter: &ProblemFilter) -> Result<Listing> {
    let app = context.open(None)?;
    let (history, mut listing) = (app.history(), Listing::default());
    for summary in app.workspace.summaries()? {
        match summary {
            Ok(mut summary) => {
                summary.tags = app.secrecy.visible_tags(&summary.id, summary.tags);
                listing.problems.push(ListedProblem { progress: history.progress(&summary.id), summary });
            }
            Err(error) => listing.errors.push(format!("{error:#}")),
        }
    }
    if let Some(name) = &filter.plan {
        let plan = app.workspace.plan(name)?;
        let place = |listed: &ListedProblem| plan.problems.iter().position(|id| *id == listed.summary.id);
        listing.problems.retain(|listed| place(listed).is_some());
        listing.problems.sort_by_cached_key(place);
        listing.plan = Some(plan.title);
    }
    listing.problems.retain(|ListedProblem { summary, progress }| {
        filter.difficulty.is_none_or(|wanted| summary.difficulty == Some(wanted))
            && filter.tags.iter().all(|wanted| summary.has_tag(wanted))
            && filter.words.as_ref().is_none_or(|words| summary.matches(words))
            && !(filter.unsolved && progress.solved)
    });
    Ok(listing)
}
