//! Picks the problems of a mock.

use std::time::Duration;

use anyhow::{Result, ensure};

use crate::model::units;
use crate::practice::history::History;
use crate::problems::{Difficulty, Summary};
use crate::system::Key;

const USUAL_COUNT: usize = 2;

/// What the user asks of a mock.
pub struct MockOptions {
    pub count: Option<usize>,
    pub length: Duration,
    /// A problem needs one of them, unless there are none. So too with the difficulties.
    pub tags: Vec<String>,
    pub difficulties: Vec<Difficulty>,
    pub seed: u64,
}

impl MockOptions {
    /// Unsolved problems before solved ones, unseen ones before classics, and of mixed difficulty. The easiest comes first.
    pub(super) fn choose(&self, mut pool: Vec<Summary>, history: &History) -> Result<Vec<Summary>> {
        for tag in &self.tags {
            let known = || pool.iter().flat_map(|problem| &problem.tags).map(String::as_str);
            ensure!(
                pool.iter().any(|problem| problem.has_tag(tag)),
                "no problem has the tag `{tag}` (see `judge list`){}",
                crate::model::value::did_you_mean(tag, known())
            );
        }
        pool.retain(|problem| self.admits(problem));
        ensure!(!pool.is_empty(), "no problem has such a tag and difficulty; ask for less");
        let count = self.count.unwrap_or(USUAL_COUNT.min(pool.len()));
        let choice = units::counted(pool.len() as u64, "problem");
        ensure!(count <= pool.len(), "there is a choice of only {choice}; pass --count {}", pool.len());

        let progress = history.progress();
        let lot = Key::new("mock").with(self.seed.to_le_bytes());
        let mut chosen: Vec<Summary> = Vec::new();
        for _ in 0..count {
            pool.sort_by_cached_key(|problem| {
                let alike = chosen.iter().filter(|other| other.difficulty == problem.difficulty).count();
                (progress(&problem.id).solved, problem.classic, alike, lot.with(&problem.id).short())
            });
            chosen.push(pool.remove(0));
        }
        chosen.sort_by_key(|problem| problem.difficulty);
        Ok(chosen)
    }

    fn admits(&self, problem: &Summary) -> bool {
        (self.tags.is_empty() || self.tags.iter().any(|tag| problem.has_tag(tag)))
            && (self.difficulties.is_empty()
                || problem.difficulty.is_some_and(|own| self.difficulties.contains(&own)))
    }
}
