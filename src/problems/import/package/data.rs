//! A package's test data: cases, groups and their validator flags.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::scoring::Part;
use super::settings::Settings;
use super::text::words;
use super::{Package, SAMPLE, SECRET, listed};
use crate::problems::EXAMPLES;
use crate::problems::import::draft::{Checker, Comparison, Draft, Group};
use crate::problems::import::tree::{extension, file_name};

/// The other folders of `data/` that the formats and their drafts know. They test the package's validators.
const UNJUDGED: &str = r"^(bad|(in)?valid_(input|output|answer)s?)$";

/// A case that was imported.
pub struct Case {
    /// The format's name for it: its path from `data/`, without the extension.
    pub name: PathBuf,
    /// Its input in the new problem's folder.
    pub file: PathBuf,
}

/// The cases of one part that are compared in one way. Each becomes a group.
struct Batch<'a> {
    name: String,
    part: &'a Part,
    comparison: Comparison,
    inputs: Vec<&'a Path>,
}

impl Package<'_> {
    pub(super) fn read_data(&self, draft: &mut Draft, checker: Option<Checker>) -> Result<Vec<Case>> {
        let inputs = [self.inputs(SAMPLE)?, self.inputs(SECRET)?];
        let all = inputs.concat();
        ensure!(
            !all.is_empty(),
            "{} has no .in files under sample/ or secret/; if the package generates them, do that first{}",
            self.tree.shown("data"),
            self.ignored().map(|note| format!("\n{note}")).unwrap_or_default()
        );
        self.note_stray_data(draft)?;
        let settings = self.settings(&all)?;
        let parts = self.parts(&settings, inputs, draft)?;
        let mut batches = Vec::new();
        for part in &parts {
            batches.extend(self.batches(part, &settings, checker.is_some())?);
        }

        let commonest = batches.iter().max_by_key(|batch| batch.inputs.len());
        let usual = commonest.map(|batch| batch.comparison.clone()).unwrap_or_default();
        let mut cases = Vec::new();
        for Batch { name, part, comparison, inputs } in &batches {
            for input in inputs {
                let answer = input.with_extension("ans");
                let answer = self.tree.has(&answer).then(|| self.tree.file(answer)).transpose()?;
                ensure!(
                    answer.is_some() || self.has_dialogues(),
                    "{} has no .ans file; add it",
                    self.tree.shown(input)
                );
                let stem = input.strip_prefix(&part.folder)?.with_extension("");
                let stem = format!("{name}/{}", stem.to_string_lossy());
                let file = draft.add_pair(&stem, self.tree.file(input)?, answer);
                cases.push(Case { name: input.strip_prefix("data")?.with_extension(""), file });
            }
            // Batches that earn their points only together require each other.
            let is_required = |other: &&Batch| {
                let is_sibling = other.part.folder == part.folder && other.name != *name;
                is_sibling && !part.is_per_case || part.requires.contains(&other.part.folder)
            };
            let has_points = part.points.is_some_and(|points| points > 0.0);
            let required = batches.iter().filter(|other| has_points && is_required(other));
            draft.groups.push(Group {
                name: name.clone(),
                points: part.points.map(|points| points * (inputs.len() as f64 / part.inputs.len() as f64)),
                is_per_case: has_points && part.is_per_case,
                requires: required.map(|other| other.name.clone()).collect(),
                comparison: (*comparison != usual).then(|| comparison.clone()),
            });
        }
        for file in self.tree.entries(SAMPLE)?.iter().filter(|file| extension(file) == "interaction") {
            draft.add_copy(format!("cases/{EXAMPLES}/{}", file_name(file)), self.tree.file(file)?);
        }
        draft.comparison = Comparison { checker, ..usual };
        Ok(cases)
    }

    fn inputs(&self, folder: &str) -> Result<Vec<PathBuf>> {
        let mut files = self.tree.files(folder)?;
        let has_files = |path: &PathBuf| path.ancestors().skip(1).any(|folder| extension(folder) == "files");
        self.tree.refuse(files.iter().any(has_files), "cases with a `.files` folder")?;
        files.retain(|path| extension(path) == "in");
        Ok(files)
    }

    fn note_stray_data(&self, draft: &mut Draft) -> Result<()> {
        let mut strays = self.tree.entries("data")?;
        strays.retain(|path| {
            let is_known = path == SAMPLE || path == SECRET || pattern!(UNJUDGED).is_match(&file_name(path));
            !is_known && (self.tree.is_folder(path) || extension(path) == "in")
        });
        if !strays.is_empty() {
            let strays = listed(strays.iter().map(|path| path.display()));
            draft.notes.push(format!("Skipped {strays}: only the cases in sample/ and secret/ are judged."));
        }
        Ok(())
    }

    fn batches<'a>(&self, part: &'a Part, settings: &Settings, has_checker: bool) -> Result<Vec<Batch<'a>>> {
        let mut batches: Vec<Batch> = Vec::new();
        for input in &part.inputs {
            let own = settings.inherited(input, &["output_validator_args", "output_validator_flags"]).value;
            let flags = [&self.config["validator_flags"], own, &own["flags"]].map(words).concat();
            let comparison = match has_checker {
                true => Comparison {
                    checker_arguments: flags,
                    full_score: part.full_score,
                    ..Comparison::default()
                },
                false => default_validator(&flags).with_context(|| {
                    format!("cannot read the validator flags for {}", self.tree.shown(input))
                })?,
            };
            if let Some(batch) = batches.iter_mut().find(|batch| batch.comparison == comparison) {
                batch.inputs.push(input);
                continue;
            }
            let name = match batches.len() {
                0 => group_name(&part.folder),
                earlier => format!("{} ({})", group_name(&part.folder), earlier + 1),
            };
            batches.push(Batch { name, part, comparison, inputs: vec![input] });
        }
        Ok(batches)
    }
}

fn group_name(folder: &Path) -> String {
    let Ok(inner) = folder.strip_prefix(SECRET) else { return EXAMPLES.to_owned() };
    match inner.iter().next() {
        None => "secret".to_owned(),
        Some(first) if first == EXAMPLES || first == "secret" => format!("secret {}", inner.display()),
        Some(_) => inner.display().to_string(),
    }
}

/// The format's own validator, which ignores letter case unless told otherwise.
fn default_validator(flags: &[String]) -> Result<Comparison> {
    let mut comparison = Comparison { ignore_case: true, ..Comparison::default() };
    let mut flags = flags.iter();
    while let Some(flag) = flags.next() {
        let mut tolerance = || {
            let number = flags.next().and_then(|text| text.parse().ok());
            number
                .filter(|it| (0.0..f64::INFINITY).contains(it))
                .with_context(|| format!("`{flag}` needs a number"))
        };
        match flag.as_str() {
            "case_sensitive" => comparison.ignore_case = false,
            "space_change_sensitive" => comparison.exact_spaces = true,
            "float_tolerance" => comparison.set_tolerance(tolerance()?),
            "float_absolute_tolerance" => comparison.absolute_tolerance = Some(tolerance()?),
            "float_relative_tolerance" => comparison.relative_tolerance = Some(tolerance()?),
            _ => bail!("the default validator has no flag `{flag}`"),
        }
    }
    Ok(comparison)
}
