//! Turns a package's tree of folders, and its rules for adding up scores, into groups with points.

mod legacy;
mod newer;
mod part;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Result;

pub use part::Part;

use super::settings::Settings;
use super::{Package, listed};
use crate::problems::import::draft::Draft;
use part::{Scoring, total};

impl Package<'_> {
    pub(super) fn parts(
        &self,
        settings: &Settings,
        [samples, secret]: [Vec<PathBuf>; 2],
        draft: &mut Draft,
    ) -> Result<Vec<Part>> {
        let has_validator_scores = self.has_validator_scores(draft);
        let notes = &mut draft.notes;
        let mut scoring = Scoring { settings, has_validator_scores, departures: BTreeMap::new() };
        // Packages written to the drafts between the two formats use the keys of either.
        let uses = |keys: &[&str]| settings.any_below(Path::new(""), keys);
        let is_newer = newer::KEYS.into_iter().any(uses) || !(self.is_legacy || uses(legacy::KEYS));
        let mut parts = match (self.is("scoring"), is_newer) {
            (false, _) => scoring.pass_fail(samples, secret),
            (true, true) => scoring.newer(samples, secret)?,
            (true, false) => scoring.legacy(samples, secret)?,
        };
        parts.retain(|part| !part.inputs.is_empty());
        for part in &mut parts {
            part.full_score = part.full_score.filter(|&full| has_validator_scores && full > 0.0);
        }

        if ["grading", "scoring"].iter().any(|&key| self.config[key]["objective"].as_str() == Some("min")) {
            notes.push(
                "The package asks for the lowest score (`objective: min`). Here more is better.".into(),
            );
        }
        let departures = scoring.departures.iter();
        notes.extend(departures.map(|(departure, folders)| format!("In {}, {departure}.", listed(folders))));
        let total = (total(&parts) * 1e6).round() / 1e6;
        if self.is("scoring") && total != 100.0 {
            notes.push(format!("The points add up to {total}. A score here is a percentage of that."));
        }
        Ok(parts)
    }
}
