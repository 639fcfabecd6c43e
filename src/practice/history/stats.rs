//! The history summed up, and what to try next.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use super::{Event, History, Progress, Submit};
use crate::model::verdict::Verdict;
use crate::problems::{Difficulty, Summary};

const MOST_CAUSES: usize = 5;
const MOST_SUGGESTIONS: usize = 3;

type Standing<'a> = (&'a Summary, Progress);

pub struct Stats<'a> {
    pub all: Share,
    pub submits: u64,
    pub difficulties: BTreeMap<Difficulty, Share>,
    pub tags: BTreeMap<&'a str, Share>,
    /// The problems that were started or submitted.
    pub touched: Vec<Standing<'a>>,
    /// The verdicts of rejected submits, the most frequent first.
    pub rejections: Vec<(Verdict, u64)>,
    pub causes: Vec<Cause<'a>>,
    /// Oldest first.
    pub mock_scores: Vec<u8>,
    pub next: Vec<Suggestion<'a>>,
}

/// The progress with some of the problems.
#[derive(Default)]
pub struct Share {
    pub solved: u64,
    pub total: u64,
    times: Vec<Duration>,
}

pub struct Cause<'a> {
    pub problem: &'a str,
    pub hint: &'a str,
    pub count: u64,
}

pub struct Suggestion<'a> {
    pub problem: &'a Summary,
    pub reason: String,
}

impl Share {
    pub fn median_time(&self) -> Option<Duration> {
        let upper = *self.times.get(self.times.len() / 2)?;
        Some((self.times[(self.times.len() - 1) / 2] + upper) / 2)
    }

    fn add(&mut self, progress: &Progress) {
        self.total += 1;
        self.solved += u64::from(progress.is_solved);
        if let Some(time) = progress.time_to_solve() {
            self.times.insert(self.times.partition_point(|&other| other < time), time);
        }
    }
}

impl<'a> Stats<'a> {
    /// The hints of the `sealed` problems are left out.
    pub fn new(history: &'a History, problems: &'a [Summary], sealed: &[String]) -> Self {
        let progress = history.progress();
        let standings: Vec<Standing> =
            problems.iter().map(|problem| (problem, progress(&problem.id))).collect();
        let (mut all, mut difficulties, mut tags) = (Share::default(), BTreeMap::new(), BTreeMap::new());
        for (problem, progress) in &standings {
            all.add(progress);
            if let Some(difficulty) = problem.difficulty {
                difficulties.entry(difficulty).or_insert_with(Share::default).add(progress);
            }
            for tag in &problem.tags {
                tags.entry(tag.as_str()).or_insert_with(Share::default).add(progress);
            }
        }

        let events = || history.records.iter().map(|record| &record.event);
        let verdicts = events().filter_map(|event| match event {
            Event::Submit(submit) if submit.verdict != Verdict::Error => Some(submit.verdict),
            _ => None,
        });
        let hints = events().filter_map(|event| match event {
            Event::Submit(Submit { problem, hint: Some(hint), .. }) | Event::Cause { problem, hint } => {
                (!sealed.contains(problem)).then_some((problem.as_str(), hint.as_str()))
            }
            _ => None,
        });
        let mock_scores = events().filter_map(|event| match event {
            Event::Mock { score, .. } => Some(*score),
            _ => None,
        });
        let causes = by_frequency(hints).into_iter().take(MOST_CAUSES);
        Self {
            submits: verdicts.clone().count() as u64,
            rejections: by_frequency(verdicts.filter(|&verdict| verdict != Verdict::Accepted)),
            causes: causes.map(|((problem, hint), count)| Cause { problem, hint, count }).collect(),
            mock_scores: mock_scores.collect(),
            next: suggest(&standings, &tags),
            touched: standings.into_iter().filter(|(_, progress)| progress.last_touched.is_some()).collect(),
            all,
            difficulties,
            tags,
        }
    }
}

/// Each distinct item with its count, the most frequent first.
fn by_frequency<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<(T, u64)> {
    let mut counts: Vec<(T, u64)> = Vec::new();
    for item in items {
        match counts.iter_mut().find(|(known, _)| *known == item) {
            Some((_, count)) => *count += 1,
            None => counts.push((item, 1)),
        }
    }
    counts.sort_by_key(|(_, count)| Reverse(*count));
    counts
}

/// The problem last left unfinished, then the easiest ones of the least practised tags, each of another tag.
fn suggest<'a>(standings: &[Standing<'a>], tags: &BTreeMap<&str, Share>) -> Vec<Suggestion<'a>> {
    let mut open: Vec<_> = standings.iter().filter(|(_, progress)| !progress.is_solved).collect();
    let mut next: Vec<Suggestion> = Vec::new();
    while next.len() < MOST_SUGGESTIONS {
        let practice = |tag: &String| {
            let suggested = next.iter().filter(|earlier| earlier.problem.tags.contains(tag)).count();
            tags[tag.as_str()].solved + suggested as u64
        };
        let weakest = |problem: &'a Summary| problem.tags.iter().min_by_key(|tag| practice(tag));
        let Some(index) = (0..open.len()).min_by_key(|&index| {
            let (problem, progress) = open[index];
            let unfinished = Reverse(progress.last_touched.filter(|_| next.is_empty()));
            let difficulty = problem.difficulty.unwrap_or(Difficulty::Medium);
            (unfinished, weakest(problem).map_or(0, practice), difficulty)
        }) else {
            break;
        };
        let (problem, progress) = *open.remove(index);
        let reason = match weakest(problem).map(|tag| (tag, &tags[tag.as_str()])) {
            _ if progress.submits > 0 => format!("unfinished; your best score is {}", progress.best_score),
            _ if progress.last_touched.is_some() => "started, and not yet submitted".to_owned(),
            Some((tag, share)) => format!("{tag}: {} of {} solved", share.solved, share.total),
            None => "not tried yet".to_owned(),
        };
        next.push(Suggestion { problem, reason });
    }
    next
}
