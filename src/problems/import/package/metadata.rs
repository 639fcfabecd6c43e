//! What `problem.yaml` says of the kind of problem and of its limits.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use yaml_rust2::Yaml;

use super::Package;
use super::text::{is_set, number, scalar, words};
use crate::model::units::MIB;
use crate::problems::import::draft::{Draft, Timing};

/// The format leaves these to the system, and names them as typical.
const DEFAULT_MEMORY_MIB: f64 = 2048.0;
const DEFAULT_OUTPUT_MIB: f64 = 8.0;
const DIALOGUE_BYTES: u64 = 256 * MIB;

const KINDS: [&str; 5] = ["pass-fail", "scoring", "interactive", "multi-pass", "multipass"];

const UNAPPLIED_LIMITS: [&str; 6] = [
    "code",
    "compilation_time",
    "compilation_memory",
    "validation_time",
    "validation_memory",
    "validation_output",
];

impl Package<'_> {
    pub(super) fn has_legacy_version(&self) -> Result<bool> {
        match scalar(&self.config["problem_format_version"]).as_deref() {
            None | Some("legacy" | "legacy-icpc") => Ok(true),
            Some("2025-09" | "2025-09-draft" | "2023-07" | "2023-07-draft") => Ok(false),
            Some(other) => bail!(
                "{}: the format version `{other}` is not supported; `legacy` and `2025-09` are",
                self.tree.shown("problem.yaml")
            ),
        }
    }

    /// Whether `type` or `validation` has this word. The drafts between the two formats made the latter a map.
    pub(super) fn is(&self, kind: &str) -> bool {
        let validation = &self.config["validation"];
        [&self.config["type"], validation].into_iter().flat_map(words).any(|word| word == kind)
            || validation[kind].as_bool() == Some(true)
    }

    /// Whether its validator gives the solution its input, and so must be its own.
    pub(super) fn has_dialogues(&self) -> bool {
        self.is("interactive") || self.is_multi_pass()
    }

    fn is_multi_pass(&self) -> bool {
        self.is("multi-pass") || self.is("multipass")
    }

    pub(super) fn refuse_unsupported_kinds(&self) -> Result<()> {
        self.tree.refuse(self.is("submit-answer"), "the type `submit-answer`")?;
        for kind in words(&self.config["type"]) {
            self.tree.refuse(!KINDS.contains(&kind.as_str()), &format!("the type `{kind}`"))?;
        }
        self.tree.refuse(
            !self.is("interactive") && self.ini("special_run")?.is_some_and(|run| !run.is_empty()),
            "a `special_run` script",
        )?;
        self.tree.refuse(!self.tree.entries("static_validator")?.is_empty(), "a static validator")
    }

    pub(super) fn read_limits(&self, draft: &mut Draft) -> Result<()> {
        let limits = &self.config["limits"];
        let positive = |value: &Yaml, name: &str| {
            let read = || number(value).filter(|number| (1e-3..=1e5).contains(number));
            let fault =
                || format!("{}: `{name}` should be a positive number; correct it", self.tree.shown(""));
            is_set(value).then(|| read().with_context(fault)).transpose()
        };
        let limit = |key: &str| positive(&limits[key], key);
        let size =
            |key: &str, default: f64| anyhow::Ok(Some((limit(key)?.unwrap_or(default) * MIB as f64) as u64));
        draft.limits.memory = size("memory", DEFAULT_MEMORY_MIB)?;
        // Contests do not count what is said to an interactor.
        draft.limits.output =
            if self.is("interactive") { Some(DIALOGUE_BYTES) } else { size("output", DEFAULT_OUTPUT_MIB)? };
        draft.limits.same_for_all_languages = true;
        if self.is_multi_pass() {
            draft.channels.passes = Some(limit("validation_passes")?.map_or(2, |passes| passes as u32));
        }

        let in_file = self.tree.has(".timelimit").then(|| self.tree.text(".timelimit")).transpose()?;
        let beside = |text: Option<String>, name| positive(&text.map_or(Yaml::Null, Yaml::String), name);
        let stated = limit("time_limit")?
            .or(beside(in_file, ".timelimit")?)
            .or(beside(self.ini("timelimit")?, "timelimit")?);
        draft.limits.time = stated.map(Duration::from_secs_f64);
        if stated.is_none() {
            let margin = match self.is_legacy {
                true => limit("time_multiplier")?.unwrap_or(5.0),
                false => positive(&limits["time_multipliers"]["ac_to_time_limit"], "ac_to_time_limit")?
                    .unwrap_or(2.0),
            };
            let step = Duration::from_secs_f64(limit("time_resolution")?.unwrap_or(1.0));
            draft.timing = Some(Timing { margin, step });
        }
        self.note_other_limits(draft);
        Ok(())
    }

    fn note_other_limits(&self, draft: &mut Draft) {
        let unapplied = UNAPPLIED_LIMITS.iter().filter(|&&key| is_set(&self.config["limits"][key]));
        let unapplied: Vec<_> = unapplied.map(|key| format!("`{key}`")).collect();
        if !unapplied.is_empty() {
            draft.notes.push(format!("The judge's own limits apply in place of {}.", unapplied.join(", ")));
        }
        let languages = words(&self.config["languages"]);
        if !languages.is_empty() && languages != ["all"] {
            let languages = languages.join(", ");
            draft.notes.push(format!("The package allows only {languages}. Here any language is judged."));
        }
    }
}
