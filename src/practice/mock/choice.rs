//! Picks the problems of a mock, and its length.

use std::time::Duration;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use crate::model::{did_you_mean, units};
use crate::practice::history::History;
use crate::problems::{Difficulty, Summary, Workspace};
use crate::system::Key;

const USUAL_COUNT: usize = 2;
const USUAL_MINUTES: u64 = 120;

/// What the user asks of a mock.
#[derive(Default)]
pub struct MockOptions {
    /// Exactly these problems, in this order. With none, the rest of the options choose.
    pub problems: Vec<String>,
    pub plan: Option<String>,
    /// Gives the count and the length, unless those are given too.
    pub preset: Option<Preset>,
    pub count: Option<usize>,
    pub length: Option<Duration>,
    /// A problem needs one of them, unless there are none. So too with the difficulties.
    pub tags: Vec<String>,
    pub difficulties: Vec<Difficulty>,
    pub seed: u64,
}

/// A usual format of assessments.
#[derive(Clone, Copy, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Preset {
    /// One medium problem in 45 minutes
    Single,
    /// Two problems, a medium and a hard one, in 90 minutes
    Pair,
    /// Four problems of rising difficulty in 70 minutes
    Ladder,
}

impl Preset {
    pub fn difficulties(self) -> &'static [Difficulty] {
        use Difficulty::{Easy, Hard, Medium};
        match self {
            Self::Single => &[Medium],
            Self::Pair => &[Medium, Hard],
            Self::Ladder => &[Easy, Medium, Medium, Hard],
        }
    }

    pub fn minutes(self) -> u64 {
        match self {
            Self::Single => 45,
            Self::Pair => 90,
            Self::Ladder => 70,
        }
    }
}

impl MockOptions {
    pub(super) fn length(&self) -> Duration {
        self.length.unwrap_or(Duration::from_secs(60 * self.preset.map_or(USUAL_MINUTES, Preset::minutes)))
    }

    pub(super) fn choose(&self, workspace: &Workspace, history: &History) -> Result<Vec<Summary>> {
        if self.problems.is_empty() {
            return self.draw(self.pool(workspace)?, history);
        }
        let named = |(at, id): (usize, &String)| {
            ensure!(!self.problems[..at].contains(id), "`{id}` is named twice; remove one");
            workspace.load(id).and_then(|_| workspace.summary(id))
        };
        self.problems.iter().enumerate().map(named).collect()
    }

    fn pool(&self, workspace: &Workspace) -> Result<Vec<Summary>> {
        let mut pool: Vec<_> = workspace.summaries()?.into_iter().flatten().collect();
        for tag in &self.tags {
            let known = || pool.iter().flat_map(|problem| &problem.tags).map(String::as_str);
            ensure!(
                pool.iter().any(|problem| problem.has_tag(tag)),
                "no problem has the tag `{tag}` (see `judge list`){}",
                did_you_mean(tag, known())
            );
        }
        let plan = self.plan.as_ref().map(|name| workspace.plan(name)).transpose()?;
        pool.retain(|problem| {
            plan.as_ref().is_none_or(|plan| plan.problems.contains(&problem.id))
                && (self.tags.is_empty() || self.tags.iter().any(|tag| problem.has_tag(tag)))
                && (self.difficulties.is_empty()
                    || problem.difficulty.is_some_and(|own| self.difficulties.contains(&own)))
        });
        ensure!(!pool.is_empty(), "no problem has such a tag and difficulty; ask for less");
        Ok(pool)
    }

    /// The preset's difficulties, or else mixed ones. Unsolved problems go before solved ones, and unseen ones before
    /// classics. Assessments have no interactive problems, so those come last. The easiest comes first.
    fn draw(&self, mut pool: Vec<Summary>, history: &History) -> Result<Vec<Summary>> {
        let wanted = self.preset.map(Preset::difficulties);
        let count = self.count.or(wanted.map(<[_]>::len)).unwrap_or(USUAL_COUNT.min(pool.len()));
        let choice = units::counted(pool.len() as u64, "problem");
        ensure!(count <= pool.len(), "there is a choice of only {choice}; pass --count {}", pool.len());

        let lot = Key::new("mock").with(self.seed.to_le_bytes());
        let mut chosen: Vec<Summary> = Vec::new();
        for place in 0..count {
            let wanted = wanted.and_then(|wanted| wanted.get(place));
            pool.sort_by_cached_key(|problem| {
                let misfits = wanted.is_some_and(|wanted| problem.difficulty != Some(*wanted));
                let alike = chosen.iter().filter(|other| other.difficulty == problem.difficulty).count();
                let rank =
                    (problem.has_tag("interactive"), history.progress(&problem.id).solved, problem.classic);
                (misfits, rank, alike, lot.with(&problem.id).short())
            });
            chosen.push(pool.remove(0));
        }
        chosen.sort_by_key(|problem| problem.difficulty);
        Ok(chosen)
    }
}
