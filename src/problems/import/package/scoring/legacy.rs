//! Scoring in the legacy format.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::part::{Part, Scoring, by_folder, total};
use crate::problems::import::package::settings::Settings;
use crate::problems::import::package::{SAMPLE, SECRET};

pub const KEYS: &[&str] = &["accept_score", "reject_score", "range", "grader_flags", "on_reject"];

/// The verdict says that something failed. The score is more use if it says how much did not.
const FORFEITS: &str = "one failure forfeits all the points. Here each subfolder that passes keeps its own";
const UNSCORED: &str =
    "the validator's score.txt is not applied. Here a case that it accepts earns full points";

impl Scoring<'_> {
    /// No points, in either format. Only the legacy one has a grader.
    pub fn pass_fail(&mut self, samples: Vec<PathBuf>, secret: Vec<PathBuf>) -> Vec<Part> {
        for folder in self.settings.paths() {
            let grader = Grader::of(&self.settings.own(folder, &["grader_flags"]).words());
            self.depart(
                grader.is_lenient || grader.ignores_sample && !samples.is_empty(),
                folder,
                "`grader_flags` lets some cases fail. Here every case must pass",
            );
        }
        let folders = [(SAMPLE.into(), samples)].into_iter().chain(by_folder(Path::new(SECRET), secret));
        folders.map(|(folder, inputs)| Part { points: None, ..Part::new(&folder, inputs, 0.0) }).collect()
    }

    /// Each folder's grader combines its cases and subfolders, up to `data` itself.
    pub fn legacy(&mut self, samples: Vec<PathBuf>, secret: Vec<PathBuf>) -> Result<Vec<Part>> {
        let (data, sample) = (Path::new("data"), Path::new(SAMPLE));
        let root = self.grader(data);
        let mut parts = self.legacy_folder(Path::new(SECRET), secret)?;
        let mut examples = Part::new(sample, samples, 0.0);
        if !root.ignores_sample && !examples.inputs.is_empty() {
            let is_stated = self.settings.inherited(sample, &["accept_score"]).is_set();
            self.depart(
                !is_stated,
                sample,
                "no `accept_score` is set, so the format gives each case a point. Here the examples earn none",
            );
            self.depart(
                root.mode != "sum",
                data,
                "`grader_flags` weighs the samples' score against that of the secret cases. Here it does not",
            );
            if is_stated && root.mode == "sum" {
                let own = self.legacy_folder(sample, examples.inputs.clone())?;
                examples.points = Some(total(&own));
                examples.is_per_case = own.iter().all(|part| part.is_per_case);
            }
            let needs_all = !self.grader(Path::new(SECRET)).is_lenient && parts.len() > 1;
            self.depart(!root.is_lenient && needs_all, data, FORFEITS);
            if !root.is_lenient && !needs_all {
                parts.iter_mut().for_each(|part| part.requires.push(sample.to_owned()));
            }
        }
        parts.insert(0, examples);
        Ok(parts)
    }

    fn legacy_folder(&mut self, folder: &Path, inputs: Vec<PathBuf>) -> Result<Vec<Part>> {
        let settings = self.settings;
        let grader = self.grader(folder);
        let (mut parts, mut scores) = (Vec::new(), Vec::new());
        for (inner, own) in by_folder(folder, inputs.clone()) {
            if inner == folder {
                let each = self.accept_score(folder)?;
                scores.extend(own.iter().map(|_| each));
                let points = each * own.len() as f64;
                parts.push(Part { is_per_case: grader.is_lenient, ..Part::new(folder, own, points) });
            } else {
                let nested = self.legacy_folder(&inner, own)?;
                scores.push(total(&nested));
                parts.extend(nested);
            }
        }
        let top = self.top_of_range(folder)?;
        let points = top.unwrap_or_else(|| grader.combine(&scores));
        if self.has_validator_scores {
            self.apply_validator_scores(folder, &mut parts, top);
        }

        if grader.mode == "min" || grader.mode == "max" && !grader.is_lenient {
            let passes_in_part = |part: &Part| {
                let own = self.grader(&part.folder);
                part.folder != folder && own.is_lenient && own.mode != "min"
            };
            let has_partial = parts.iter().any(passes_in_part);
            self.depart(
                has_partial,
                folder,
                "a subfolder that passes in part can earn points. Here every case must pass",
            );
            let full_score = parts.iter().map(|part| part.full_score).reduce(|_, _| None).flatten();
            self.depart(
                full_score.is_none() && parts.iter().any(|part| part.full_score.is_some()),
                folder,
                UNSCORED,
            );
            return Ok(vec![Part { full_score, ..Part::new(folder, inputs, points) }]);
        }
        let has_several = scores.len() > 1;
        let goes_on = settings.inherited(folder, &["on_reject"]).is("continue");
        self.depart(
            has_several && grader.mode == "max",
            folder,
            "only the best case or subfolder counts (`max`). Here each earns a share of the points",
        );
        self.depart(
            has_several && grader.is_lenient && !goes_on,
            folder,
            "nothing after the first failure earns points (`on_reject: break`). Here it does",
        );
        self.depart(has_several && !grader.is_lenient && parts.len() > 1, folder, FORFEITS);
        let sum = total(&parts);
        for part in parts.iter_mut().filter(|_| sum > 0.0 && sum != points) {
            part.points = part.points.map(|own| own * points / sum);
        }
        Ok(parts)
    }

    /// The scores of a folder's own cases can be weighed only if it holds nothing else, and has a `top`.
    fn apply_validator_scores(&mut self, folder: &Path, parts: &mut [Part], top: Option<f64>) {
        let grader = self.grader(folder);
        match (parts, top) {
            ([part], Some(top)) if part.folder == folder && grader.mode != "max" => {
                let shares = if grader.mode == "sum" { part.inputs.len() } else { 1 };
                (part.points, part.full_score) = (Some(top), Some(top / shares as f64));
                part.is_per_case = true;
                part.requires.extend((!grader.is_lenient).then(|| folder.to_owned()));
            }
            (parts, _) => self.depart(parts.iter().any(|part| part.folder == folder), folder, UNSCORED),
        }
    }

    fn grader(&self, folder: &Path) -> Grader {
        Grader::of(&self.settings.inherited(folder, &["grader_flags"]).words())
    }

    /// What each case that lies directly in `folder` earns.
    fn accept_score(&mut self, folder: &Path) -> Result<f64> {
        let read = |key| self.settings.inherited(folder, &[key]).number();
        let (accepted, rejected) = (read("accept_score")?.unwrap_or(1.0), read("reject_score")?);
        self.depart(accepted < 0.0, folder, "`accept_score` is negative. Here it is 0");
        self.depart(
            rejected.is_some_and(|points| points != 0.0),
            folder,
            "a failed case has a `reject_score`. Here it earns nothing",
        );
        Ok(accepted.max(0.0))
    }

    /// `range` only bounds a score, so it gives the points where nothing more exact does.
    fn top_of_range(&self, folder: &Path) -> Result<Option<f64>> {
        let read = if folder == Path::new(SECRET) { Settings::inherited } else { Settings::own };
        let range = read(self.settings, folder, &["range"]);
        let ends: Result<Vec<f64>, _> = range.words().iter().map(|end| end.parse()).collect();
        let top = match ends.as_deref() {
            Ok([]) => return Ok(None),
            Ok(&[bottom, top]) if bottom <= top => top,
            _ => return range.should_be("two numbers, as in `0 100`"),
        };
        let is_known = self.settings.any_below(folder, &["range", "accept_score"])
            || self.settings.inherited(folder, &["accept_score"]).is_set() && !self.has_validator_scores;
        Ok(Some(top.max(0.0)).filter(|top| top.is_finite() && !is_known))
    }
}

/// The legacy format's default grader.
struct Grader {
    mode: &'static str,
    /// Whether a folder keeps its score though part of it fails.
    is_lenient: bool,
    ignores_sample: bool,
}

impl Grader {
    fn of(flags: &[String]) -> Self {
        let last = |modes: &[&'static str]| {
            flags.iter().rev().find_map(|flag| modes.iter().copied().find(|mode| mode == flag))
        };
        Self {
            mode: last(&["sum", "avg", "min", "max"]).unwrap_or("sum"),
            is_lenient: last(&["worst_error", "first_error", "always_accept"]) == Some("always_accept")
                || last(&["accept_if_any_accepted"]).is_some(),
            ignores_sample: last(&["ignore_sample"]).is_some(),
        }
    }

    fn combine(&self, scores: &[f64]) -> f64 {
        let all = scores.iter().copied();
        let combined = match self.mode {
            "min" => all.reduce(f64::min),
            "max" => all.reduce(f64::max),
            "avg" => all.reduce(|sum, next| sum + next).map(|sum| sum / scores.len() as f64),
            _ => Some(all.sum()),
        };
        combined.unwrap_or(0.0)
    }
}
