//! What the rules of both formats come to.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::problems::import::package::settings::Settings;

/// Cases that are scored together.
pub struct Part {
    pub folder: PathBuf,
    pub inputs: Vec<PathBuf>,
    pub points: Option<f64>,
    /// Whether each case earns its share, rather than all of them the whole.
    pub is_per_case: bool,
    /// The folders whose cases must pass first.
    pub requires: Vec<PathBuf>,
    /// What a validator's score for one case is out of, where that is known.
    pub full_score: Option<f64>,
}

pub struct Scoring<'a> {
    pub settings: &'a Settings,
    pub has_validator_scores: bool,
    /// Each way in which the groups depart from the package, with the folders that it concerns.
    pub departures: BTreeMap<&'static str, Vec<String>>,
}

impl Scoring<'_> {
    pub fn depart(&mut self, is_so: bool, folder: &Path, departure: &'static str) {
        if is_so {
            self.departures.entry(departure).or_default().push(folder.display().to_string());
        }
    }
}

impl Part {
    pub fn new(folder: &Path, inputs: Vec<PathBuf>, points: f64) -> Self {
        Self {
            folder: folder.to_owned(),
            inputs,
            points: Some(points),
            is_per_case: false,
            requires: Vec::new(),
            full_score: None,
        }
    }
}

pub fn total(parts: &[Part]) -> f64 {
    parts.iter().filter_map(|part| part.points).fold(0.0, |sum, points| sum + points)
}

/// The inputs by the subfolder of `folder` that holds them, or by `folder` itself.
pub fn by_folder(folder: &Path, inputs: Vec<PathBuf>) -> BTreeMap<PathBuf, Vec<PathBuf>> {
    let mut folders = BTreeMap::<_, Vec<_>>::new();
    for input in inputs {
        let inner = input.parent().into_iter().flatten().take(folder.iter().count() + 1).collect();
        folders.entry(inner).or_default().push(input);
    }
    folders
}
