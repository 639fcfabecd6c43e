//! Tells which problem a solution is for, from its functions and its path.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Result, anyhow};

use super::summary::{Summary, letters};
use super::workspace::Workspace;
use crate::languages::Outline;

/// An error suggests no more problems than this.
const MOST_GUESSES: usize = 3;
/// How alike two names must be for a guess, from 0 to 1.
const LEAST_LIKENESS: f64 = 0.5;

impl Workspace {
    /// The id of the problem that a solution is for, if anything in it or its path tells.
    pub fn recognise(&self, path: &Path, outline: &Outline, with_classics: bool) -> Result<Option<String>> {
        let folder = std::path::absolute(path)?.parent().and_then(|folder| fs::canonicalize(folder).ok());
        let folder_name = folder.as_deref().and_then(Path::file_name).unwrap_or_default().to_string_lossy();
        // People keep their files in folders such as `binary-search`, whatever problem they solve.
        let is_ours =
            with_classics && folder == fs::canonicalize(self.root.join("solutions").join(&*folder_name)).ok();
        if self.has(&folder_name) && (is_ours || !self.summary(&folder_name).is_ok_and(|it| it.classic)) {
            return Ok(Some(folder_name.into_owned()));
        }
        let (summaries, broken): (Vec<_>, Vec<_>) = self.summaries()?.into_iter().partition(Result::is_ok);
        let summaries: Vec<_> =
            summaries.into_iter().flatten().filter(|it| with_classics || !it.classic).collect();
        let (classics, others): (Vec<_>, Vec<_>) = summaries.iter().partition(|summary| summary.classic);
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();

        let mut found = among_others(&others, outline, &stem);
        if !found.iter().any(|it| is_named(it, &stem) || outline.leads_with(&it.interface, &it.aliases)) {
            let solved = with(&classics, |it| outline.solves(&it.interface, &it.aliases));
            found = [solved, found].into_iter().find(|some| !some.is_empty()).unwrap_or_default();
        }
        // A problem of the user's that cannot be read may be the one that is meant.
        if let Some(Err(error)) = broken.into_iter().next().filter(|_| found.iter().all(|it| it.classic)) {
            return Err(error);
        }
        if found.is_empty() {
            found = with(&classics, |it| is_named(it, &stem));
        }
        for name in [&stem, &folder_name] {
            found = preferring(found, |it| is_named(it, name));
        }
        match &preferring(found, |it| !it.bundled)[..] {
            [] => Ok(None),
            [only] => Ok(Some(only.id.clone())),
            several => {
                let ids: Vec<_> = several.iter().map(|summary| summary.id.as_str()).collect();
                Err(anyhow!(
                    "{} fits several problems: {}. Choose one with -p ID",
                    path.display(),
                    ids.join(", ")
                ))
            }
        }
    }

    /// The error for a solution that [`Self::recognise`] cannot place.
    pub fn unrecognised(&self, path: &Path, outline: &Outline) -> anyhow::Error {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let defined =
            outline.functions.iter().flat_map(|it| it.owner().into_iter().chain([it.name.as_str()]));
        let names: BTreeSet<_> = defined.chain([&*stem]).map(letters).collect();
        let likeness = |summary: &Summary| {
            let own = summary.interface.name().into_iter().chain([summary.id.as_str()]).map(letters);
            let pairs = own.flat_map(|own| names.iter().map(move |name| strsim::sorensen_dice(name, &own)));
            pairs.fold(0.0, f64::max)
        };
        let summaries = self.summaries().unwrap_or_default().into_iter().flatten();
        let mut guesses: Vec<_> = summaries.map(|summary| (likeness(&summary), summary.id)).collect();
        guesses.retain(|(likeness, _)| *likeness >= LEAST_LIKENESS);
        guesses.sort_by(|left, right| right.0.total_cmp(&left.0));
        let ids: Vec<_> = guesses.into_iter().take(MOST_GUESSES).map(|(_, id)| id).collect();
        let guess =
            if ids.is_empty() { String::new() } else { format!(" The nearest by name: {}.", ids.join(", ")) };
        anyhow!(
            "cannot tell which problem {} solves; name it with -p ID.{guess}\n\
             `judge list WORDS` searches the problems, and `judge new` makes one from a statement.",
            path.display()
        )
    }
}

/// These have names that no file has by chance, so any function of that name will do.
fn among_others<'a>(others: &[&'a Summary], outline: &Outline, stem: &str) -> Vec<&'a Summary> {
    let ways = [
        with(others, |it| outline.defines(&it.interface, &[])),
        with(others, |it| outline.defines(&it.interface, &it.aliases)),
        with(others, |it| is_named(it, stem)),
    ];
    ways.into_iter().find(|found| !found.is_empty()).unwrap_or_default()
}

/// Whether a file or folder is named after it, as `0213-House-Robber-II` is.
fn is_named(summary: &Summary, name: &str) -> bool {
    let names = [name, name.trim_start_matches(|c: char| c.is_ascii_digit())];
    let id = letters(&summary.id);
    !id.is_empty() && names.into_iter().any(|name| letters(name) == id)
}

fn with<'a>(summaries: &[&'a Summary], is_wanted: impl Fn(&Summary) -> bool) -> Vec<&'a Summary> {
    summaries.iter().copied().filter(|summary| is_wanted(summary)).collect()
}

/// Those that are wanted, or all if none is.
fn preferring(summaries: Vec<&Summary>, is_wanted: impl Fn(&Summary) -> bool) -> Vec<&Summary> {
    Some(with(&summaries, is_wanted)).filter(|wanted| !wanted.is_empty()).unwrap_or(summaries)
}
