//! Puts rustc's errors and a program's crash report in the user's terms.

use anyhow::anyhow;
use serde::Deserialize;

use super::crate_root::{MARK, RENAMED_MAIN};
use super::{crates, rand};
use crate::languages::members::Member;
use crate::languages::{BuildError, Crash, Job, Source};

const SHOWN_ERRORS: usize = 4;
const SHOWN_CHARS: usize = 4000;

/// The errors for an import, a path or a crate that is not there.
const UNRESOLVED: &[&str] = &["E0432", "E0433", "E0463"];

#[derive(Deserialize)]
struct Diagnostic {
    level: String,
    message: String,
    code: Option<Code>,
    spans: Vec<Span>,
    rendered: Option<String>,
}

#[derive(Deserialize)]
struct Code {
    code: String,
}

#[derive(Deserialize)]
struct Span {
    file_name: String,
    is_primary: bool,
}

/// What a failed run of rustc said.
pub struct Errors {
    /// Those that point into source.
    placed: Vec<Diagnostic>,
    /// The rest, such as a linker's.
    other: String,
}

impl Diagnostic {
    fn has_code(&self, codes: &[&str]) -> bool {
        self.code.as_ref().is_some_and(|own| codes.contains(&own.code.as_str()))
    }

    fn rendered(&self) -> &str {
        self.rendered.as_deref().unwrap_or(&self.message)
    }

    fn is_gap_in_rand(&self) -> bool {
        self.code.as_ref().is_some_and(|own| rand::is_gap(&own.code, &self.message, self.rendered()))
    }

    /// The first part of each path that it quotes, if it is one of these errors.
    fn names(&self, codes: &[&str]) -> Vec<&str> {
        let paths = self.message.split('`').skip(1).step_by(2).filter(|_| self.has_code(codes));
        paths.filter_map(|path| path.split("::").next()).collect()
    }

    fn missing_crates(&self, job: &Job) -> Vec<&str> {
        let mut names = self.names(UNRESOLVED);
        // `rand` has a stand-in, and a typo inside a crate that is there names that crate too.
        names.retain(|name| {
            *name != "rand" && !crates::is_named(job, name) && !self.message.contains(&format!(" in `{name}"))
        });
        names.retain(|name| self.has_code(&["E0463"]) || crates::offered(name).is_some());
        names
    }

    fn missing_feature(&self) -> Option<&str> {
        // The compiler does not see what a glob export would have offered.
        if ["fastout`", "derive_readable`"].iter().any(|name| self.message.contains(name)) {
            return Some("derive");
        }
        Some(self.rendered().split_once("gated behind the `")?.1.split_once('`')?.0)
    }
}

impl Errors {
    pub fn read(stderr: &str) -> Self {
        let mut errors = Self { placed: Vec::new(), other: String::new() };
        for line in stderr.lines() {
            match serde_json::from_str::<Diagnostic>(line) {
                Ok(note) if !note.level.starts_with("error") || note.message.starts_with("aborting") => {}
                Ok(error) if !error.spans.is_empty() => errors.placed.push(error),
                Ok(error) => errors.other += error.rendered(),
                Err(_) => errors.other.extend([line, "\n"]),
            }
        }
        errors
    }

    pub fn count(&self) -> usize {
        self.placed.len()
    }

    pub fn is_syntax(&self) -> bool {
        self.placed.first().is_some_and(|error| error.code.is_none())
    }

    /// The names that were not found, each of which may be a crate's.
    pub fn unresolved(&self) -> Vec<&str> {
        self.placed.iter().flat_map(|error| error.names(UNRESOLVED)).collect()
    }

    /// The names that two glob imports both offer.
    pub fn ambiguous(&self) -> Vec<&str> {
        self.placed.iter().flat_map(|error| error.names(&["E0659"])).collect()
    }

    pub fn may_quote_additions(&self) -> bool {
        self.is_syntax() || self.placed.iter().any(|error| error.rendered().contains(MARK))
    }

    /// Decides whose fault the failure is.
    pub fn build_error(self, job: &Job, called: &[Member]) -> BuildError {
        let (name, version) = (&job.source.name, &job.toolchain.version);
        let mut missing: Vec<_> = self.placed.iter().flat_map(|error| error.missing_crates(job)).collect();
        missing.sort_unstable();
        missing.dedup();
        if !missing.is_empty() {
            let (noun, advice) =
                (if missing.len() == 1 { "crate" } else { "crates" }, crates::advice(job, &missing));
            return job.source.needs(&format!("the {noun} `{}`. {advice}", missing.join("`, `")));
        }
        if job.source.text.contains("rand::")
            && !crates::is_named(job, "rand")
            && let Some(error) = self.placed.iter().find(|error| error.is_gap_in_rand())
        {
            let advice = crates::advice(job, &["rand"]);
            return job
                .source
                .needs(&format!("more of the crate `rand` than the judge has: {}. {advice}", error.message));
        }
        let is_of_crate =
            |error: &&Diagnostic| error.names(UNRESOLVED).iter().any(|name| crates::is_named(job, name));
        if let Some(feature) = self.placed.iter().filter(is_of_crate).find_map(Diagnostic::missing_feature) {
            return job.source.needs(&format!(
                "a feature of a crate. Add `features = [\"{feature}\"]` to that crate in judge.toml:\n{}",
                shortened(self.placed[0].rendered())
            ));
        }
        let is_generated =
            |span: &Span| span.is_primary && span.file_name.starts_with(&*job.folder.to_string_lossy());
        let (drivers, own): (Vec<_>, Vec<_>) =
            self.placed.iter().partition(|error| error.spans.iter().any(is_generated));
        match (&own[..], drivers.first(), called.first()) {
            ([first, ..], ..) if own.iter().all(|error| error.has_code(&["E0658"])) => job
                .source
                .needs(&format!("a newer compiler than {version}:\n{}", shortened(first.rendered()))),
            ([only], ..) if only.has_code(&["E0601"]) => {
                BuildError::Compile(format!("{name} has no `main` function"))
            }
            ([_, ..], ..) => {
                let shown: String = own
                    .iter()
                    .take(SHOWN_ERRORS)
                    .map(|error| without_prelude(error.rendered(), job.source))
                    .collect();
                BuildError::Compile(shortened(
                    &shown.replace(RENAMED_MAIN, "main").replace("__judge_prelude::", ""),
                ))
            }
            ([], Some(error), Some(member)) => {
                let unfit =
                    error.message.strip_prefix("the trait bound `").and_then(|rest| rest.rsplit_once(": "));
                let reason =
                    unfit.map(|(ty, _)| format!("none of the problem's types converts to or from `{ty}`"));
                member.mismatch(reason.as_ref().unwrap_or(&error.message))
            }
            _ if ["ndefined symbol", "undefined reference"]
                .iter()
                .any(|words| self.other.contains(words)) =>
            {
                BuildError::Compile(format!("{name} declares an external function that no library defines"))
            }
            _ => anyhow!("rustc failed: {}", shortened(&self.other)).into(),
        }
    }
}

/// Drops the quoted lines that lie past the end of the user's file, with the marks under them.
fn without_prelude(rendered: &str, source: &Source) -> String {
    let is_past_end =
        |number: &str| number.parse().is_ok_and(|number: usize| number > source.text.lines().count());
    let (mut is_in_root, mut is_hidden, mut kept) = (true, false, Vec::new());
    for line in rendered.lines() {
        let trimmed = line.trim_start();
        if let Some(place) = trimmed.strip_prefix("--> ").or(trimmed.strip_prefix("::: ")) {
            let position = place.strip_prefix(&source.name).and_then(|rest| rest.split(':').nth(1));
            (is_in_root, is_hidden) = (position.is_some(), position.is_some_and(is_past_end));
        } else if !trimmed.starts_with('|') {
            is_hidden = is_in_root && trimmed.split(' ').next().is_some_and(is_past_end);
        }
        if is_hidden {
            kept.pop_if(|last: &mut &str| *last == "...");
        } else {
            kept.push(line);
        }
    }
    kept.join("\n") + "\n"
}

fn shortened(text: &str) -> String {
    text.trim_end().chars().take(SHOWN_CHARS).collect()
}

pub fn explain_crash(stderr: &str) -> Crash {
    if stderr.lines().any(|line| line.contains("memory allocation of ") && line.ends_with(" bytes failed")) {
        return Crash::OutOfMemory;
    }
    if stderr.contains("has overflowed its stack") {
        return Crash::Error("stack overflow: the recursion is endless or too deep".to_owned());
    }
    let Some((_, panic)) = stderr.split_once(" panicked at ") else { return Crash::Error(String::new()) };
    let (place, rest) = panic.split_once(":\n").unwrap_or((panic, ""));
    let lines =
        rest.lines().take_while(|line| !line.starts_with("note: run with") && !line.starts_with("thread '"));
    let message = lines.collect::<Vec<_>>().join("\n");
    Crash::Error(shortened(&match place.rsplit_once(':') {
        Some((line, _)) if !place.starts_with('/') && !place.starts_with("library/") => {
            format!("panicked at {line}: {message}")
        }
        _ if place.contains("/registry/src/") => format!("panicked in a crate: {message}"),
        _ => format!("panicked in the standard library: {message}"),
    }))
}
