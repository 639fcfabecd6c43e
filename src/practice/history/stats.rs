//! The figures of `judge stats`: what is solved, and what went wrong most often.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::hash::Hash;
use std::time::Duration;

use serde::Serialize;

use super::{Event, Moment, Progress, Record, Submit};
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

#[derive(Clone, Serialize)]
pub struct MockResult {
    #[serde(rename = "at_ms")]
    pub at: Moment,
    pub problems: Vec<String>,
    pub score: u8,
    pub tests: Option<TestCount>,
}

/// What the stats need of the records, beside the progress with each problem.
#[derive(Default)]
pub(super) struct Counts {
    submits: u64,
    rejections: Frequencies<Verdict>,
    /// By problem and hint.
    hints: Frequencies<(String, String)>,
    mocks: Vec<MockResult>,
}

/// For each item, how many others came before its first time, and how often it came.
type Frequencies<T> = HashMap<T, (usize, u64)>;

impl Counts {
    pub fn add(&mut self, record: &Record) {
        if let Event::Submit(Submit { problem, hint: Some(hint), .. }) | Event::Cause { problem, hint } =
            &record.event
        {
            count(&mut self.hints, (problem.clone(), hint.clone()));
        }
        match record.event {
            Event::Submit(Submit { verdict, .. }) if verdict != Verdict::Error => {
                self.submits += 1;
                if verdict != Verdict::Accepted {
                    count(&mut self.rejections, verdict);
                }
            }
            Event::Mock { ref problems, score, tests } => {
                self.mocks.push(MockResult { at: record.at, problems: problems.clone(), score, tests })
            }
            _ => {}
        }
    }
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
    pub(super) fn new(
        counts: &Counts,
        standings: &[(&Summary, Progress)],
        is_secret: impl Fn(&str) -> bool,
    ) -> Self {
        let (mut all, mut difficulties, mut tags) = (Share::default(), BTreeMap::new(), BTreeMap::new());
        for (problem, progress) in standings {
            all.add(progress);
            if let Some(difficulty) = problem.difficulty {
                difficulties.entry(difficulty).or_insert_with(Share::default).add(progress);
            }
            for tag in &problem.tags {
                tags.entry(tag.clone()).or_insert_with(Share::default).add(progress);
            }
        }

        let hints = by_frequency(&counts.hints).filter(|((problem, _), _)| !is_secret(problem));
        let mistake = |((problem, hint), count)| Mistake { problem, hint, count };
        let touched = standings.iter().filter(|(_, progress)| progress.last_touched.is_some());
        Self {
            submits: counts.submits,
            rejections: by_frequency(&counts.rejections)
                .map(|(verdict, count)| Rejection { verdict, count })
                .collect(),
            mistakes: hints.take(MOST_MISTAKES).map(mistake).collect(),
            mock_scores: counts.mocks.iter().map(|mock| mock.score).collect(),
            mocks: counts.mocks.clone(),
            problems: touched.map(|(problem, progress)| (problem.id.clone(), *progress)).collect(),
            all,
            difficulties,
            tags,
        }
    }
}

fn count<T: Eq + Hash>(frequencies: &mut Frequencies<T>, item: T) {
    let before = frequencies.len();
    frequencies.entry(item).or_insert((before, 0)).1 += 1;
}

/// Each item with its count, the most frequent first.
fn by_frequency<T: Clone>(frequencies: &Frequencies<T>) -> impl Iterator<Item = (T, u64)> {
    let mut items: Vec<_> = frequencies.iter().collect();
    items.sort_by_key(|(_, (before, count))| (Reverse(*count), *before));
    items.into_iter().map(|(item, (_, count))| (item.clone(), *count))
}
