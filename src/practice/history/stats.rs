//! The history summed up.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use serde::Serialize;

use super::{Event, History, Moment, Progress, Submit};
use crate::judging::assessment::TestCount;
use crate::model::{Verdict, units};
use crate::problems::{Difficulty, Summary};

const MOST_MISTAKES: usize = 5;

#[derive(Serialize)]
pub struct Stats {
    #[serde(flatten)]
    pub all: Share,
    pub submits: u64,
    pub difficulties: BTreeMap<Difficulty, Share>,
    pub tags: BTreeMap<String, Share>,
    /// Those that were started or submitted.
    pub problems: BTreeMap<String, Progress>,
    /// The most frequent first, as are the mistakes.
    pub rejections: Vec<Rejection>,
    pub mistakes: Vec<Mistake>,
    /// Oldest first.
    pub mock_scores: Vec<u8>,
    pub mocks: Vec<MockResult>,
}

/// The progress with some of the problems.
#[derive(Default, Serialize)]
pub struct Share {
    pub solved: u64,
    pub unproven: u64,
    pub total: u64,
    #[serde(rename = "median_seconds_to_solve", serialize_with = "units::in_seconds")]
    pub median_time: Option<Duration>,
    #[serde(skip)]
    times: Vec<Duration>,
}

#[derive(Serialize)]
pub struct Rejection {
    pub verdict: Verdict,
    pub count: u64,
}

#[derive(Serialize)]
pub struct Mistake {
    pub problem: String,
    pub hint: String,
    pub count: u64,
}

#[derive(Serialize)]
pub struct MockResult {
    #[serde(rename = "at_ms")]
    pub at: Moment,
    pub problems: Vec<String>,
    pub score: u8,
    pub tests: Option<TestCount>,
}

impl Share {
    fn add(&mut self, progress: &Progress) {
        self.total += 1;
        self.unproven += u64::from(progress.unproven);
        self.solved += u64::from(progress.solved);
        if let Some(time) = progress.time_to_solve {
            let times = &mut self.times;
            times.insert(times.partition_point(|&other| other < time), time);
            self.median_time = Some((times[(times.len() - 1) / 2] + times[times.len() / 2]) / 2);
        }
    }
}

impl Stats {
    /// The hints of a problem that `is_secret` are left out.
    pub fn new(history: &History, problems: &[Summary], is_secret: impl Fn(&str) -> bool) -> Self {
        let progress = history.progress();
        let standings: Vec<_> = problems.iter().map(|problem| (problem, progress(&problem.id))).collect();
        let (mut all, mut difficulties, mut tags) = (Share::default(), BTreeMap::new(), BTreeMap::new());
        for (problem, progress) in &standings {
            all.add(progress);
            if let Some(difficulty) = problem.difficulty {
                difficulties.entry(difficulty).or_insert_with(Share::default).add(progress);
            }
            for tag in &problem.tags {
                tags.entry(tag.clone()).or_insert_with(Share::default).add(progress);
            }
        }

        let events = || history.records.iter().map(|record| &record.event);
        let verdicts = history.submits().map(|(_, submit)| submit.verdict);
        let hints = events().filter_map(|event| match event {
            Event::Submit(Submit { problem, hint: Some(hint), .. }) | Event::Cause { problem, hint } => {
                (!is_secret(problem)).then_some((problem, hint))
            }
            _ => None,
        });
        let mocks = history.records.iter().filter_map(|record| match &record.event {
            &Event::Mock { ref problems, score, tests } => {
                Some(MockResult { at: record.at, problems: problems.clone(), score, tests })
            }
            _ => None,
        });
        let mistake = |((problem, hint), count): ((&String, &String), u64)| Mistake {
            problem: problem.clone(),
            hint: hint.clone(),
            count,
        };
        let rejections = by_frequency(verdicts.clone().filter(|&verdict| verdict != Verdict::Accepted));
        let touched = standings.iter().filter(|(_, progress)| progress.last_touched.is_some());
        Self {
            submits: verdicts.count() as u64,
            rejections: rejections.into_iter().map(|(verdict, count)| Rejection { verdict, count }).collect(),
            mistakes: by_frequency(hints).into_iter().take(MOST_MISTAKES).map(mistake).collect(),
            mock_scores: mocks.clone().map(|mock| mock.score).collect(),
            mocks: mocks.collect(),
            problems: touched.map(|(problem, progress)| (problem.id.clone(), *progress)).collect(),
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
