//! Puts the compiler's errors in the user's terms.

use anyhow::anyhow;

use super::unit::{GIVEN, Unit};
use crate::languages::diagnostics::{SHOWN_ERRORS, clipped};
use crate::languages::java::additions;
use crate::languages::java::diagnostics::error_at;
use crate::languages::{BuildError, Job};
use crate::system::Finished;

pub struct Error {
    /// The compiler's name for its kind. A syntax error may have none.
    code: String,
    /// In characters from the start of the user's file.
    position: usize,
    message: Vec<String>,
}

impl Error {
    /// Those in the file at `path`. A failure without any is not the user's.
    pub fn all_in(finished: &Finished, path: &str, unit: &Unit) -> Result<Vec<Self>, BuildError> {
        let said = String::from_utf8_lossy(&finished.stderr).replace(&format!("{GIVEN}."), "");
        let read = |report: &str| {
            let (place, text) = report.split_once(": error: ")?;
            let (line, column) = place.split_once(':')?;
            let (code, text) =
                text.strip_prefix('[').and_then(|rest| rest.split_once("] ")).unwrap_or(("", text));
            // The compiler ends with its own quotation of the line, and a mark under that.
            let lines: Vec<_> = text.lines().map(str::to_owned).collect();
            let mark = lines.iter().position(|line| line.trim().starts_with('^'));
            Some(Self {
                code: code.to_owned(),
                position: unit.original_position(line.parse().ok()?, column.parse().ok()?),
                message: lines[..mark.map_or(1, |mark| mark.max(2) - 1).min(lines.len())].to_vec(),
            })
        };
        let errors: Vec<_> = said.split(&format!("{path}:")).skip(1).filter_map(read).collect();
        if errors.is_empty() {
            return Err(anyhow!("Kotlin's compiler failed: {}", clipped(said.trim())).into());
        }
        Ok(errors)
    }

    pub fn is_of_syntax(&self) -> bool {
        matches!(&*self.code, "" | "SYNTAX")
    }

    fn is_unresolved(&self) -> bool {
        self.code.starts_with("UNRESOLVED")
    }

    /// Whether it misses a class that a later JDK added, or such a method of a class that the file names.
    fn needs_newer_java(&self, job: &Job) -> bool {
        let text = &job.source.text;
        let rest = text.chars().skip(self.position);
        let name: String = rest.take_while(|c| c.is_alphanumeric() || *c == '_').collect();
        self.is_unresolved()
            && additions::since(job.toolchain.release).any(|(owner, method)| match method {
                Some((method, _)) => {
                    method == name && text.split(|c: char| !c.is_alphanumeric()).any(|word| word == owner)
                }
                None => owner == name,
            })
    }
}

/// Decides whose fault a failed compilation is.
pub fn build_error(job: &Job, unit: &Unit, errors: &[Error]) -> BuildError {
    let (source, version) = (job.source, &job.toolchain.version);
    let show = |error: &Error| {
        error_at(source, error.position, &error.message.iter().map(String::as_str).collect::<Vec<_>>())
    };
    let shown = errors.iter().take(SHOWN_ERRORS).map(show).collect::<Vec<_>>().join("\n");
    if errors.iter().any(|error| error.code == "UNSUPPORTED_FEATURE") {
        source.needs(&format!("a feature that {version} lacks:\n{shown}"))
    } else if errors.iter().any(|error| error.needs_newer_java(job)) {
        source.needs(&format!("a newer JDK than that of {version}:\n{shown}"))
    } else if !unit.missing.is_empty() && errors.iter().any(Error::is_unresolved) {
        let missing = unit.missing.join("`, `");
        source.needs(&format!("`{missing}`, and only the libraries of Kotlin and the JDK are here:\n{shown}"))
    } else {
        BuildError::Compile(shown)
    }
}
