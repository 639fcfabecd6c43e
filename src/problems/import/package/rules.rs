//! What a package requires of a submission: its verdicts, and what it says of the time limit.

use std::collections::BTreeSet;
use std::path::Path;

use regex_lite::Regex;
use yaml_rust2::Yaml;

use super::Package;
use super::data::Case;
use super::text::{is_set, scalar, words};
use crate::model::Verdict;
use crate::problems::import::draft::Bounds;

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

/// Of the cases that it covers, each gets a `permitted` verdict, and some a `required` one.
#[derive(Clone)]
struct Rule {
    /// A glob of groups or cases. None covers them all.
    cases: Option<String>,
    permitted: Set,
    required: Set,
    is_timed: bool,
}

const NO_RULE: Rule = Rule { cases: None, permitted: ANY, required: ANY, is_timed: true };

/// All that apply to one submission.
pub struct Rules(Vec<Rule>);

/// The entries of `submissions.yaml` that match one submission, each with its glob.
pub type Entries<'a> = [(&'a str, &'a Yaml)];

impl Package<'_> {
    pub(super) fn rules(&self, folder: &str, entries: &Entries, source: &str, has_scores: bool) -> Rules {
        let (permitted, required) = match (folder, self.is_legacy) {
            ("accepted", _) => (AC, ANY),
            ("wrong_answer", _) => (AC | WA, WA),
            ("time_limit_exceeded", true) => (AC | WA | TLE, TLE),
            ("time_limit_exceeded", false) => (AC | TLE, TLE),
            ("run_time_error", true) => (ANY, RTE),
            ("run_time_error", false) => (AC | RTE, RTE),
            ("brute_force", _) => (AC | TLE | RTE, TLE | RTE),
            // A validator's own scores can make it partial though every case passes.
            ("partially_accepted", _) if has_scores => (ANY, ANY),
            ("rejected" | "partially_accepted", _) => (ANY, FAILURE),
            _ => (ANY, ANY),
        };
        let mut rules = vec![Rule { permitted, required, ..NO_RULE }];
        for &(glob, entry) in entries {
            // The folder's own name replaces its defaults; any other glob adds to them.
            let base = if glob == folder { rules[0].clone() } else { NO_RULE };
            let rule = base.with(entry);
            for (cases, inner) in of_groups(entry) {
                rules.push(Rule { cases: Some(cases), is_timed: rule.is_timed, ..NO_RULE }.with(inner));
            }
            if glob == folder { rules[0] = rule } else { rules.push(rule) }
        }
        if let Some(stated) = stated_in_source(source) {
            let permitted = if stated == AC { AC } else { ANY };
            let mut replacing = vec![Rule { permitted, required: stated, ..NO_RULE }];
            // It may now fail in any way first, but is no slower for that.
            if stated & TLE == 0 && rules[0].permitted & TLE == 0 {
                replacing.push(Rule { permitted: ANY & !TLE, ..NO_RULE });
            }
            rules = replacing;
        }
        // With no verdicts beside it to take out of the timing, `false` can only mean the whole submission.
        let opts_out = |(glob, entry): &(&str, &Yaml)| {
            let has_verdicts = is_set(&entry["permitted"]) || is_set(&entry["required"]);
            entry["use_for_time_limit"].as_bool() == Some(false)
                && !(has_verdicts || *glob == folder || of_groups(entry).next().is_some())
        };
        if entries.iter().any(opts_out) {
            rules.iter_mut().for_each(|rule| rule.is_timed = false);
        }
        Rules(rules)
    }
}

impl Rule {
    fn with(self, entry: &Yaml) -> Self {
        let read =
            |key: &str, default| if is_set(&entry[key]) { set_of(&words(&entry[key])) } else { default };
        let (permitted, required) = (read("permitted", self.permitted), read("required", self.required));
        let rule = Self { permitted, required, ..self };
        match scalar(&entry["use_for_time_limit"]).as_deref() {
            Some("false") => Self { is_timed: false, ..rule },
            Some("true") => Self { is_timed: true, ..rule },
            Some("lower") => Self { is_timed: true, permitted: permitted & !TLE, ..rule },
            Some("upper") => Self { is_timed: true, required: TLE, ..rule },
            _ => rule,
        }
    }
}

impl Rules {
    /// Whether any way of faring would meet them, as far as [`Self::verdicts`] can tell.
    pub fn require_nothing(&self) -> bool {
        self.overall() == (ANY, ANY)
    }

    /// The verdicts that it may earn, and the other failures that may come first.
    pub fn verdicts(&self) -> [Vec<Verdict>; 2] {
        let (permitted, required) = self.overall();
        let within = |set: Set| VERDICTS.iter().filter(move |(kinds, _)| kinds & set != 0).map(|(_, it)| *it);
        let wanted: Vec<_> = within(permitted & required).collect();
        let tolerated = within(permitted & FAILURE).filter(|verdict| !wanted.contains(verdict)).collect();
        [wanted, tolerated]
    }

    /// What is permitted and required of the submission as a whole.
    fn overall(&self) -> (Set, Set) {
        let whole = self.0.iter().filter(|rule| rule.cases.is_none());
        let permitted = whole.fold(ANY, |permitted, rule| permitted & rule.permitted);
        // A failure that is required of some group's cases is required of some case.
        let demands = self.0.iter().filter(|rule| rule.cases.is_none() || rule.required & AC == 0);
        // Two requirements can be met by different cases, so only the narrowest one is kept.
        (permitted, demands.map(|rule| rule.required).min_by_key(|set| set.count_ones()).unwrap_or(ANY))
    }

    pub fn bounds(&self, cases: &[Case]) -> Bounds {
        let mut bounds = Bounds::default();
        for rule in self.0.iter().filter(|rule| rule.is_timed) {
            let glob = rule.cases.as_deref().map(Glob::new);
            let covered =
                cases.iter().filter(|case| glob.as_ref().is_none_or(|glob| glob.matches(&case.name)));
            let covered: BTreeSet<_> = covered.map(|case| case.file.clone()).collect();
            if rule.permitted & TLE == 0 {
                bounds.lower.extend(covered);
            } else if rule.required == TLE && !covered.is_empty() {
                bounds.upper.push(covered);
            }
        }
        bounds
    }
}

/// What these entries demand that `judge check` does not hold a submission to.
pub fn unchecked(entries: &Entries) -> BTreeSet<&'static str> {
    let mut found = BTreeSet::new();
    for (_, entry) in entries {
        let groups: Vec<_> = of_groups(entry).map(|(_, inner)| inner).collect();
        let has = |key: &str| groups.iter().any(|inner| is_set(&inner[key]));
        for (key, name) in [("score", "`score`"), ("message", "`message`")] {
            found.extend((is_set(&entry[key]) || has(key)).then_some(name));
        }
        found.extend((has("permitted") || has("required")).then_some("the verdicts of single groups"));
    }
    found
}

/// The maps in an entry, each under a glob of groups or cases.
fn of_groups(entry: &Yaml) -> impl Iterator<Item = (String, &Yaml)> {
    let maps = entry.as_hash().into_iter().flatten().filter(|(_, inner)| inner.is_hash());
    maps.filter_map(|(glob, inner)| Some((scalar(glob).filter(|glob| glob != "authors")?, inner)))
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

/// A pattern with `*` and `{a,b}`. A malformed one matches nothing.
pub struct Glob(Option<Regex>);

impl Glob {
    pub fn new(glob: &str) -> Self {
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
        Self(Regex::new(&format!("^{}(/|$)", translated.collect::<String>())).ok())
    }

    /// Whether it matches `path` or a folder above it.
    pub fn matches(&self, path: &Path) -> bool {
        self.0.as_ref().is_some_and(|pattern| pattern.is_match(&path.to_string_lossy()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_glob_matches_a_submission_or_its_folder() {
        let path = Path::new("accepted/fast.py");
        for glob in ["accepted", "accepted/*", "*/fast.{py,cpp}", "{accepted,other}/f*"] {
            assert!(Glob::new(glob).matches(path), "{glob}");
        }
        for glob in ["accept", "*.py", "accepted/fast", "accepted/{fast.py"] {
            assert!(!Glob::new(glob).matches(path), "{glob}");
        }
    }
}
