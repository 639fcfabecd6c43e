//! Tells a library's header that the compiler did not find from a typo, and says how to name its folder.

use std::path::Path;

use super::diagnostics::{Errors, GNU_HEADERS};
use crate::languages::{BuildError, Job, Search};

/// Where the AtCoder Library's headers lie, and what its own folder is called.
const ATCODER: (&str, &str) = ("atcoder/", "ac-library");

/// `language` is the name of its table in `judge.toml`.
pub fn error(job: &Job, errors: &Errors, language: &str) -> Option<BuildError> {
    let header = errors.missing_header()?;
    let is_standard = GNU_HEADERS.iter().chain(&["bits"]).any(|start| header.starts_with(start));
    let is_angled = job.source.text.contains(&format!("<{header}>"));
    let is_atcoder = header.starts_with(ATCODER.0);
    if !(is_atcoder || is_angled && header.contains('/') && !is_standard) {
        return None;
    }
    let near = Search::new(job.toolchain, job.overrides, Some(job.source)).near;
    // A folder of `include` may be one level too deep.
    let above = job.overrides.include.iter().filter_map(|folder| folder.parent()).map(Path::to_owned);
    let mut places = above.chain(near).chain(std::env::home_dir()).flat_map(|at| [at.join(ATCODER.1), at]);
    let (step, folder) = match places.find(|place| place.join(header).is_file()) {
        Some(place) => ("Name its folder", place.to_string_lossy().into_owned()),
        None if is_atcoder => (
            "Get it with `git clone https://github.com/atcoder/ac-library ~/ac-library`, and name its folder",
            "~/ac-library".to_owned(),
        ),
        None => ("Install its library, or name the folder that holds it", "~/FOLDER".to_owned()),
    };
    let named: Vec<_> = job.overrides.include.iter().map(|folder| folder.to_string_lossy()).collect();
    let searched = if named.is_empty() { String::new() } else { format!(" in {}", named.join(" or ")) };
    Some(job.source.needs(&format!(
        "<{header}>, which was not found{searched}. {step} in judge.toml:\n\n[language.{language}]\ninclude = [{}]",
        toml::Value::from(folder)
    )))
}
