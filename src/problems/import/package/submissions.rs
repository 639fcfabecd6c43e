//! A package's example submissions, and the verdicts that it requires of them.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use regex_lite::Regex;
use yaml_rust2::Yaml;

use super::Package;
use super::text::{is_set, scalar, words};
use crate::model::verdict::Verdict;
use crate::problems::import::draft::{Draft, Submission};
use crate::problems::import::tree::{extension, file_name};

/// A set of the format's four verdicts.
type Set = u8;
const AC: Set = 1;
const WA: Set = 2;
const TLE: Set = 4;
const RTE: Set = 8;
const FAILURE: Set = WA | TLE | RTE;
const ANY: Set = AC | FAILURE;

/// The format has no verdict for too much output, and its judges count that as a crash or a wrong answer.
const VERDICTS: [(Set, Verdict); 6] = [
    (AC, Verdict::Accepted),
    (WA, Verdict::WrongAnswer),
    (TLE, Verdict::TimeLimit),
    (RTE, Verdict::RuntimeError),
    (RTE, Verdict::MemoryLimit),
    (RTE | WA, Verdict::OutputLimit),
];

/// Every case gets a `permitted` verdict, and some case a `required` one.
#[derive(Clone, Copy)]
struct Rule {
    permitted: Set,
    required: Set,
}

const NO_RULE: Rule = Rule { permitted: ANY, required: ANY };

impl Package<'_> {
    pub(super) fn read_submissions(&self, draft: &mut Draft) -> Result<()> {
        self.read_includes(draft)?;
        let config = self.yaml("submissions/submissions.yaml")?;
        let globs = config.as_hash().into_iter().flatten();
        let globs: Vec<_> = globs.filter_map(|(glob, entry)| Some((scalar(glob)?, entry))).collect();
        for folder in self.tree.entries("submissions")? {
            for path in self.tree.entries(&folder)? {
                let inner = path.strip_prefix("submissions")?;
                let entries = globs.iter().filter(|(glob, _)| matches(glob, inner));
                let entries: Vec<_> = entries.map(|(glob, entry)| (glob.as_str(), *entry)).collect();
                if let Err(reason) = self.add_submission(draft, &path, &file_name(&folder), &entries) {
                    draft.notes.push(format!("Skipped {}: {reason:#}.", inner.display()));
                }
            }
        }
        Ok(())
    }

    /// `entries` are those of `submissions.yaml` whose globs match it.
    fn add_submission(
        &self,
        draft: &mut Draft,
        path: &Path,
        folder: &str,
        entries: &[(&str, &Yaml)],
    ) -> Result<()> {
        let setting = |key: &str| entries.iter().rev().find_map(|(_, entry)| scalar(&entry[key]));
        let mut program =
            self.program(path, setting("language").as_deref(), setting("entrypoint").as_deref())?;
        let [main] = &program.sources.clone()[..] else { bail!("it has several source files") };
        let source = program.files.iter().find(|(name, _)| name == main).map_or("", |(_, text)| text);
        let rule = match stated_in_source(source) {
            Some(required) => Rule { permitted: ANY, required },
            None => self.rule(folder, entries),
        };
        ensure!(rule.permitted != ANY || rule.required != ANY, "the package requires no verdict of it");
        let wanted = rule.permitted & rule.required;
        ensure!(wanted != 0, "the package's rules for it contradict each other");

        let included = self.included(main)?;
        let is_alone =
            !self.tree.is_folder(path) && included.is_empty() && extension(main) == extension(path);
        let home = if is_alone { path.parent().unwrap_or(path) } else { path };
        program.files.retain(|(name, _)| included.iter().all(|(other, _)| name != other));
        program.files.extend(included);
        program.add_to(draft, home);
        let verdicts =
            |set: Set| VERDICTS.iter().filter(move |(kinds, _)| kinds & set != 0).map(|(_, it)| *it);
        draft.submissions.push(Submission {
            file: home.join(main).to_string_lossy().into_owned(),
            verdicts: verdicts(wanted).collect(),
            tolerated: verdicts(rule.permitted & FAILURE)
                .filter(|it| !verdicts(wanted).any(|v| v == *it))
                .collect(),
            is_timed: setting("use_for_time_limit").as_deref() != Some("false"),
        });
        Ok(())
    }

    fn rule(&self, folder: &str, entries: &[(&str, &Yaml)]) -> Rule {
        let (permitted, required) = match (folder, self.is_legacy) {
            ("accepted", _) => (AC, ANY),
            ("wrong_answer", _) => (AC | WA, WA),
            ("time_limit_exceeded", true) => (AC | WA | TLE, TLE),
            ("time_limit_exceeded", false) => (AC | TLE, TLE),
            ("run_time_error", true) => (ANY, RTE),
            ("run_time_error", false) => (AC | RTE, RTE),
            ("brute_force", _) => (AC | TLE | RTE, TLE | RTE),
            // A validator's own scores can make it partial though every case passes.
            ("partially_accepted", _) if self.is("score") => (ANY, ANY),
            ("rejected" | "partially_accepted", _) => (ANY, FAILURE),
            _ => (ANY, ANY),
        };
        // The folder's own name replaces its defaults; any other glob adds to them.
        let (replacing, adding): (Vec<_>, Vec<_>) = entries.iter().partition(|(glob, _)| *glob == folder);
        let mut rule =
            replacing.iter().fold(Rule { permitted, required }, |rule, (_, entry)| rule.with(entry));
        for (_, entry) in &adding {
            rule = rule.and(NO_RULE.with(entry));
        }
        // A verdict that is required of some group's cases is required of some case.
        let of_groups =
            entries.iter().filter_map(|(_, entry)| entry.as_hash()).flat_map(|entry| entry.values());
        of_groups
            .map(|group| NO_RULE.with(group).required)
            .filter(|required| required & AC == 0)
            .fold(rule, |rule, required| rule.and(Rule { permitted: ANY, required }))
    }
}

impl Rule {
    fn with(self, entry: &Yaml) -> Self {
        let read =
            |key: &str, default| if is_set(&entry[key]) { set_of(&words(&entry[key])) } else { default };
        Self { permitted: read("permitted", self.permitted), required: read("required", self.required) }
    }

    /// Two requirements can be met by different cases, so only the narrower one is kept.
    fn and(self, other: Self) -> Self {
        let is_narrower = other.required.count_ones() < self.required.count_ones();
        let required = if is_narrower { other.required } else { self.required };
        Self { permitted: self.permitted & other.permitted, required }
    }
}

fn set_of(names: &[impl AsRef<str>]) -> Set {
    let one = |name: &str| match name.trim().to_uppercase().replace('_', "-").as_str() {
        "AC" | "CORRECT" | "ACCEPTED" => AC,
        "WA" | "WRONG-ANSWER" | "NO-OUTPUT" | "OUTPUT-LIMIT" => WA,
        "TLE" | "TIMELIMIT" | "TIME-LIMIT-EXCEEDED" => TLE,
        "RTE" | "RUN-ERROR" | "RUN-TIME-ERROR" => RTE,
        _ => 0,
    };
    names.iter().fold(0, |set, name| set | one(name.as_ref()))
}

/// DOMjudge lets a comment list the verdicts, in place of the folder's.
fn stated_in_source(source: &str) -> Option<Set> {
    let found = pattern!(r"@EXPECTED_RESULTS@:([\w, -]+)").captures(source)?;
    Some(set_of(&found[1].split(',').collect::<Vec<_>>())).filter(|set| *set != 0)
}

/// Whether a glob with `*` and `{a,b}` matches `path` or a folder above it.
fn matches(glob: &str, path: &Path) -> bool {
    let mut depth = 0;
    let translated = glob.trim_end_matches('/').chars().map(|next| {
        depth += i32::from(next == '{') - i32::from(next == '}');
        match next {
            '*' => "[^/]*".to_owned(),
            '{' => "(?:".to_owned(),
            '}' => ")".to_owned(),
            ',' if depth > 0 => "|".to_owned(),
            _ => regex_lite::escape(&next.to_string()),
        }
    });
    let pattern = Regex::new(&format!("^{}(/|$)", translated.collect::<String>()));
    pattern.is_ok_and(|pattern| pattern.is_match(&path.to_string_lossy()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_glob_matches_a_submission_or_its_folder() {
        let path = Path::new("accepted/fast.py");
        for glob in ["accepted", "accepted/*", "*/fast.{py,cpp}", "{accepted,other}/f*"] {
            assert!(matches(glob, path), "{glob}");
        }
        for glob in ["accept", "*.py", "accepted/fast", "accepted/{fast.py"] {
            assert!(!matches(glob, path), "{glob}");
        }
    }
}
