//! A package's test data: cases, groups, their points and their validator flags.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use yaml_rust2::Yaml;

use super::Package;
use super::text::{is_set, number, words};
use crate::problems::EXAMPLES;
use crate::problems::import::draft::{Comparison, Draft, Group};
use crate::problems::import::tree::{extension, file_name};

const SECRET: &str = "data/secret";

/// The settings of each folder under `data/`.
struct Settings(BTreeMap<PathBuf, Yaml>);

/// The cases of one group that are compared in one way.
struct Batch {
    folder: PathBuf,
    comparison: Comparison,
    inputs: Vec<PathBuf>,
}

impl Settings {
    /// The value in the nearest folder at or above `path` that has one of these keys.
    fn inherited(&self, path: &Path, keys: &[&str]) -> &Yaml {
        let maps = path.ancestors().filter_map(|folder| self.0.get(folder));
        maps.flat_map(|map| keys.iter().map(|&key| &map[key]))
            .find(|value| is_set(value))
            .unwrap_or(&Yaml::Null)
    }

    fn own(&self, folder: &Path, key: &str) -> &Yaml {
        self.0.get(folder).map_or(&Yaml::Null, |map| &map[key])
    }
}

impl Package<'_> {
    pub(super) fn read_data(&self, draft: &mut Draft, checker: Option<String>) -> Result<()> {
        let files = [self.tree.files("data/sample")?, self.tree.files(SECRET)?].concat();
        let has_files = |path: &PathBuf| path.ancestors().skip(1).any(|folder| extension(folder) == "files");
        self.refuse(files.iter().any(has_files), "cases with a `.files` folder")?;
        let inputs: Vec<_> = files.into_iter().filter(|path| extension(path) == "in").collect();
        ensure!(
            !inputs.is_empty(),
            "{} has no .in files under sample/ or secret/; if the package generates them, do that first",
            self.tree.shown("data")
        );
        let settings = self.settings(&inputs)?;
        let batches = self.batches(inputs, &settings, checker.as_deref())?;

        let commonest = batches.iter().max_by_key(|batch| batch.inputs.len());
        draft.comparison = commonest.map(|batch| batch.comparison.clone()).unwrap_or_default();
        draft.comparison.checker = checker;
        let is_scored = self.is("scoring");
        for (index, batch) in batches.iter().enumerate() {
            let siblings = || batches.iter().enumerate().filter(|(_, other)| other.folder == batch.folder);
            let name = match siblings().filter(|(other, _)| *other < index).count() {
                0 => group_name(&batch.folder),
                earlier => format!("{} ({})", group_name(&batch.folder), earlier + 1),
            };
            for input in &batch.inputs {
                let answer = input.with_extension("ans");
                ensure!(self.tree.has(&answer), "{} has no .ans file; add it", self.tree.shown(input));
                let stem = input.strip_prefix(&batch.folder)?.with_extension("");
                let stem = format!("{name}/{}", stem.to_string_lossy());
                draft.add_pair(&stem, self.tree.file(input)?, self.tree.file(answer)?);
            }
            let cases = siblings().map(|(_, other)| other.inputs.len()).sum::<usize>() as f64;
            let points = is_scored.then(|| self.points(&settings, &batch.folder, cases));
            let is_usual = Some(&batch.comparison) == commonest.map(|batch| &batch.comparison);
            draft.groups.push(Group {
                name,
                points: points.map(|points| points * batch.inputs.len() as f64 / cases),
                comparison: (!is_usual).then(|| batch.comparison.clone()),
            });
        }
        if is_scored {
            draft.notes.push(
                "A group earns its points only when all its cases pass. Scores for single cases, a validator's \
                 own scores and `require_pass` are not applied."
                    .to_owned(),
            );
        }
        Ok(())
    }

    fn settings(&self, inputs: &[PathBuf]) -> Result<Settings> {
        let mut settings = BTreeMap::new();
        for input in inputs {
            settings.insert(input.clone(), self.yaml(input.with_extension("yaml"))?);
            for folder in input.ancestors().skip(1).filter(|folder| folder.starts_with("data")) {
                if !settings.contains_key(folder) {
                    let newer = Some(folder.join("test_group.yaml")).filter(|file| self.tree.has(file));
                    settings
                        .insert(folder.to_owned(), self.yaml(newer.unwrap_or(folder.join("testdata.yaml")))?);
                }
            }
        }
        for map in settings.values() {
            self.refuse(map["grading"].as_str() == Some("custom"), "a custom grader")?;
            self.refuse(!words(&map["args"]).is_empty(), "cases with command-line `args`")?;
        }
        Ok(Settings(settings))
    }

    fn batches(
        &self,
        inputs: Vec<PathBuf>,
        settings: &Settings,
        checker: Option<&str>,
    ) -> Result<Vec<Batch>> {
        let mut batches: Vec<Batch> = Vec::new();
        for input in inputs {
            let own = settings.inherited(&input, &["output_validator_args", "output_validator_flags"]);
            let flags = [words(&self.config["validator_flags"]), words(own), words(&own["flags"])].concat();
            let comparison = match checker {
                Some(_) => Comparison { checker_arguments: flags, ..Comparison::default() },
                None => default_validator(&flags).with_context(|| {
                    format!("cannot read the validator flags for {}", self.tree.shown(&input))
                })?,
            };
            // Folders inside a group of `secret` only tidy its cases.
            let depth = if input.starts_with(SECRET) { 3 } else { 2 };
            let folder: PathBuf = input.parent().into_iter().flatten().take(depth).collect();
            match batches.iter_mut().find(|batch| batch.folder == folder && batch.comparison == comparison) {
                Some(batch) => batch.inputs.push(input),
                None => batches.push(Batch { folder, comparison, inputs: vec![input] }),
            }
        }
        Ok(batches)
    }

    /// What a group of `cases` cases is worth when all of them pass.
    fn points(&self, settings: &Settings, folder: &Path, cases: f64) -> f64 {
        if !folder.starts_with(SECRET) {
            return 0.0;
        }
        let stated = number(settings.own(folder, "max_score"))
            .or_else(|| number(&settings.own(folder, "scoring")["score"]))
            .or_else(|| words(settings.own(folder, "range")).get(1)?.parse().ok());
        let by_cases = || {
            let each = number(settings.inherited(folder, &["accept_score"])).unwrap_or(1.0);
            let flags = words(settings.inherited(folder, &["grader_flags"]));
            let is_sum = !flags.iter().any(|flag| ["min", "max", "avg"].contains(&flag.as_str()));
            if is_sum { each * cases } else { each }
        };
        stated.filter(|points| points.is_finite()).unwrap_or_else(by_cases).max(0.0)
    }
}

fn group_name(folder: &Path) -> String {
    match (folder.starts_with(SECRET), file_name(folder)) {
        (false, _) => EXAMPLES.to_owned(),
        (true, name) if folder != Path::new(SECRET) && [EXAMPLES, "secret"].contains(&name.as_str()) => {
            format!("secret {name}")
        }
        (true, name) => name,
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
