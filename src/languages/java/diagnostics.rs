//! Puts javac's errors and a JVM's crash report in the user's terms.

use anyhow::anyhow;

use super::additions;
use super::unit::{Unit, WRAPPER};
use crate::languages::diagnostics::{SHOWN_ERRORS, SHOWN_FRAMES, clipped, marked_line};
use crate::languages::{BuildError, Crash, Job, Source};
use crate::system::Finished;

struct Error<'a> {
    code: &'a str,
    /// In characters from the start of the user's file.
    position: usize,
    message: &'a str,
}

impl Error<'_> {
    fn is_unresolved(&self) -> bool {
        self.code.contains("cant.resolve") || self.code.contains("doesnt.exist")
    }

    fn needs_newer_java(&self, release: u32, source: &Source) -> bool {
        ["preview.feature.disabled", "feature.not.supported", "underscore.as.identifier"]
            .iter()
            .any(|code| self.code.contains(code))
            || additions::explains(self.message, release, &source.text)
    }

    /// As javac would print it for the untouched file.
    fn show(&self, source: &Source, unit: &Unit) -> String {
        let packages =
            unit.node_holder.as_deref().into_iter().chain(["judge.prelude", "java.lang", "java.util"]);
        let message =
            packages.fold(self.message.to_owned(), |text, package| text.replace(&format!("{package}."), ""));
        let lines: Vec<_> = message.lines().filter(|line| !line.ends_with(WRAPPER)).collect();
        error_at(source, self.position, &lines)
    }
}

/// The first lines of a `message`, and the user's line with a mark under the character at `position`.
pub fn error_at(source: &Source, position: usize, message: &[&str]) -> String {
    let text = source.text.trim_end();
    let offset = text.char_indices().nth(position).map_or(text.len(), |(offset, _)| offset);
    let (before, after) = text.split_at(offset);
    let lead = before.rsplit('\n').next().unwrap_or_default();
    let line = [lead, after.lines().next().unwrap_or_default()].concat();
    let mut lines = message.iter().copied().map(clipped);
    let number = before.matches('\n').count() + 1;
    let mut shown = vec![format!("{}:{number}: error: {}", source.name, lines.next().unwrap_or_default())];
    shown.extend(marked_line(&line, lead.chars().count()));
    shown.extend(lines.take(4));
    shown.join("\n")
}

/// Decides whose fault a failed compilation is.
pub fn build_error(job: &Job, unit: &Unit, finished: &Finished) -> BuildError {
    let (source, toolchain) = (job.source, job.toolchain);
    let printed = String::from_utf8_lossy(&finished.stdout);
    let fields: Vec<_> = printed.split('\0').collect();
    let errors = fields.as_chunks().0.iter().map(|&[code, position, message]| Error {
        code,
        position: unit.original_position(position.parse().unwrap_or(0)),
        message,
    });
    let errors: Vec<_> = errors.collect();
    let shown: Vec<_> = errors.iter().take(SHOWN_ERRORS).map(|error| error.show(source, unit)).collect();
    let shown = shown.join("\n");
    if errors.is_empty() {
        let said = String::from_utf8_lossy(&finished.stderr);
        anyhow!("javac failed: {}", clipped(said.trim())).into()
    } else if errors.iter().any(|error| error.needs_newer_java(toolchain.release, source)) {
        source.needs(&format!("a newer JDK than {}:\n{shown}", toolchain.version))
    } else if !unit.missing.is_empty() && errors.iter().any(Error::is_unresolved) {
        source
            .needs(&format!("`{}`, and only the JDK's library is here:\n{shown}", unit.missing.join("`, `")))
    } else {
        BuildError::Compile(shown)
    }
}

pub fn explain_crash(stderr: &str, source: &Source) -> Crash {
    if stderr.contains("java.lang.OutOfMemoryError") {
        return Crash::OutOfMemory;
    }
    let thrown = stderr.split_once("Exception in thread \"").and_then(|(_, rest)| rest.split_once("\" "));
    let own = format!("({}:", source.name);
    let lines = thrown.map_or(stderr, |(_, trace)| trace).lines().map(str::trim);
    let frames: Vec<_> =
        lines.clone().filter(|line| line.starts_with("at ") && line.contains(&own)).collect();
    // Only a stack overflow has a trace so long that its first line is lost.
    let headline = match lines.clone().next().filter(|_| thrown.is_some()) {
        Some(line) if !line.contains("StackOverflowError") => {
            lines.filter_map(|line| line.strip_prefix("Caused by: ")).next_back().unwrap_or(line)
        }
        None if frames.len() <= SHOWN_FRAMES => return Crash::Error(String::new()),
        _ => "stack overflow (java.lang.StackOverflowError)",
    };
    Crash::with_frames(headline, frames.into_iter().map(clipped).collect())
}
