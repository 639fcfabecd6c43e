//! Scoring in the 2025-09 format.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::part::{Part, Scoring, by_folder, total};
use crate::problems::import::package::{SAMPLE, SECRET};

// Each with its spellings in the format's drafts.
const MAX_SCORE: &[&str] = &["max_score", "scoring.score"];
const AGGREGATION: &[&str] = &["score_aggregation", "scoring.aggregation"];
const REQUIRE_PASS: &[&str] = &["require_pass", "scoring.require_pass", "scoring.require-pass"];
pub const KEYS: [&[&str]; 3] = [MAX_SCORE, AGGREGATION, REQUIRE_PASS];

const DEFAULT_TOTAL: f64 = 100.0;

impl Scoring<'_> {
    /// `secret` has a maximum, and either cases or one level of groups.
    pub fn newer(&mut self, samples: Vec<PathBuf>, inputs: Vec<PathBuf>) -> Result<Vec<Part>> {
        let secret = Path::new(SECRET);
        let most = self.max_score(secret)?.unwrap_or(DEFAULT_TOTAL);
        let bounded = Some(most).filter(|_| !self.settings.own(secret, MAX_SCORE).is("unbounded"));
        let aggregation = self.aggregation(secret, "sum")?;
        let folders = by_folder(secret, inputs.clone());
        let is_group = |folder: &Path| folder != secret && self.settings.has_file(folder);
        let has_groups = folders.keys().any(|folder| is_group(folder));

        let mut parts = Vec::new();
        for (folder, own) in folders {
            let mut part = Part::new(&folder, own, 0.0);
            if !has_groups {
                part.points = Some(most * part.inputs.len() as f64 / inputs.len() as f64);
                part.is_per_case = true;
                part.full_score = bounded.map(|most| most / inputs.len() as f64);
            } else if folder == secret {
                part.points = None;
            } else {
                part.points = self.max_score(&folder)?;
                let own = self.aggregation(&folder, "pass-fail")?;
                part.is_per_case = own == "sum";
                let shares = if part.is_per_case { part.inputs.len() } else { 1 };
                part.full_score = part.points.filter(|_| own != "pass-fail").map(|all| all / shares as f64);
                part.requires = self.required_by(&folder, &parts)?;
            }
            parts.push(part);
        }
        if aggregation == "sum" {
            self.share_remainder(&mut parts, most);
        } else {
            let is_least = has_groups && aggregation == "min";
            self.depart(
                is_least
                    && parts.iter().any(|part| {
                        part.is_per_case || self.has_validator_scores && part.full_score.is_some()
                    }),
                secret,
                "the score is that of the worst group, even if it passes in part. Here every case must pass",
            );
            let least = parts.iter().filter_map(|part| part.points).reduce(f64::min).filter(|_| is_least);
            let mut whole = Part::new(secret, inputs, least.unwrap_or(most));
            whole.full_score = bounded.filter(|_| aggregation == "min" && !has_groups);
            whole.requires = parts.into_iter().flat_map(|part| part.requires).collect();
            whole.requires.retain(|folder| !folder.starts_with(secret));
            parts = vec![whole];
        }
        let required = self.required_by(secret, &[])?;
        parts.iter_mut().for_each(|part| part.requires.extend(required.clone()));
        parts.insert(0, Part::new(Path::new(SAMPLE), samples, 0.0));
        Ok(parts)
    }

    fn max_score(&mut self, folder: &Path) -> Result<Option<f64>> {
        let setting = self.settings.own(folder, MAX_SCORE);
        if setting.is("unbounded") {
            self.depart(
                true,
                folder,
                "the score has no maximum. Here passing earns fixed points, whatever score.txt says",
            );
            return Ok(None);
        }
        match setting.number() {
            Ok(points) if points.is_none_or(|points| points >= 0.0) => Ok(points),
            _ => setting.should_be("0 or more, or `unbounded`"),
        }
    }

    fn aggregation(&self, folder: &Path, default: &'static str) -> Result<&'static str> {
        let setting = self.settings.own(folder, AGGREGATION);
        match ["pass-fail", "sum", "min"].into_iter().find(|mode| setting.is(mode)) {
            None if setting.is_set() => setting.should_be("`pass-fail`, `sum` or `min`"),
            mode => Ok(mode.unwrap_or(default)),
        }
    }

    /// A group that is not run has not passed, so what it requires is required too.
    fn required_by(&self, folder: &Path, earlier: &[Part]) -> Result<Vec<PathBuf>> {
        let setting = self.settings.own(folder, REQUIRE_PASS);
        let mut required = BTreeSet::new();
        for named in setting.words().iter().map(|name| Path::new("data").join(name)) {
            match earlier.iter().find(|part| part.folder == named) {
                Some(part) => required.extend(part.requires.clone()),
                None if named == Path::new(SAMPLE) => {}
                None => return setting.should_be("`sample` or earlier groups, such as `secret/group1`"),
            }
            required.insert(named);
        }
        Ok(required.into_iter().collect())
    }

    /// The format wants a maximum of every group. Those without one get what the others leave.
    fn share_remainder(&mut self, parts: &mut [Part], most: f64) {
        let remainder = (most - total(parts)).max(0.0);
        let count = parts.iter().filter(|part| part.points.is_none()).count();
        for part in parts.iter_mut().filter(|part| part.points.is_none()) {
            part.points = Some(remainder / count as f64);
            let departure = match remainder > 0.0 {
                true => "no `max_score` gives the points. Here each has an even share of those left over",
                false => "no `max_score` gives the points, and none are left over. The cases still run",
            };
            self.depart(true, &part.folder, departure);
        }
    }
}
