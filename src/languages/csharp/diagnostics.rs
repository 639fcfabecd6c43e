//! Puts the compiler's errors and the runtime's crash reports in the user's terms.

use anyhow::anyhow;

use super::outline::{File, WRAPPER};
use super::prelude::foreign_usings;
use crate::languages::diagnostics::{SHOWN_ERRORS, clipped, marked_line};
use crate::languages::lexer::Token;
use crate::languages::toolchain::output_of;
use crate::languages::{BuildError, Crash, Job, Source, scripting};
use crate::system::Finished;

/// How `Host.cs` begins its report, and then how the runtime begins those that no code can catch.
pub const REPORT_OPENINGS: [&str; 4] =
    ["\nUncaught ", "Stack overflow.", "Fatal error.", "Process terminated."];

/// What solutions often use of each release, as an older compiler names it in an error.
const ADDITIONS: [(u32, &str); 4] = [
    (
        7,
        "Order OrderDescending Int128 UInt128 INumber IsAsciiDigit IsAsciiLetter IsAsciiLetterOrDigit PopCount",
    ),
    (8, "[ Slice GetItems DequeueEnqueue ToFrozenSet ToFrozenDictionary SearchValues"),
    (9, "CountBy AggregateBy Index OrderedDictionary Lock"),
    (10, "Shuffle LeftJoin RightJoin"),
];

pub struct Error {
    /// The line and the column in the user's file, from 1.
    place: Option<(usize, usize)>,
    code: u32,
    message: String,
}

impl Error {
    /// From `unit.cs(3,41): error CS1525: Invalid expression term ';'`.
    fn read(line: &str) -> Option<Self> {
        let (before, rest) = line.split_once("error CS")?;
        let (code, message) = rest.split_once(": ")?;
        let numbers =
            before.strip_prefix("unit.cs(").and_then(|rest| rest.split_once(')')?.0.split_once(','));
        let place = numbers.and_then(|(line, column)| line.parse().ok().zip(column.parse().ok()));
        Some(Self { place, code: code.parse().ok()?, message: message.replace(&format!("{WRAPPER}."), "") })
    }

    /// Whether a name is ambiguous, and one of its meanings lies right in this namespace.
    pub fn is_clash_with(&self, namespace: &str) -> bool {
        let is_in_it = |quoted: &str| {
            let path = quoted.split(['<', '(']).next().unwrap_or_default();
            let inner = path.strip_prefix(namespace).and_then(|rest| rest.strip_prefix('.'));
            inner.is_some_and(|inner| inner.matches('.').count() == usize::from(self.code != 104))
        };
        matches!(self.code, 104 | 121 | 229) && self.message.split('\'').any(is_in_it)
    }

    pub fn wants_nullable(&self) -> bool {
        self.message.contains("'int'")
    }

    fn is_unresolved(&self) -> bool {
        matches!(self.code, 103 | 117 | 234 | 246 | 1061)
    }

    fn needs_newer_than(&self, release: u32) -> bool {
        let later =
            ADDITIONS.iter().filter(|(since, _)| *since > release).flat_map(|(_, names)| names.split(' '));
        let is_named = |name| self.message.split('\'').any(|quoted| quoted.split('<').next() == Some(name));
        self.code == 8652 || (self.is_unresolved() || self.code == 1525) && later.into_iter().any(is_named)
    }

    fn show(&self, source: &Source) -> String {
        let said = format!("error CS{:04}: {}", self.code, clipped(&self.message));
        let Some((line, column)) = self.place else { return format!("{}: {said}", source.name) };
        let line = line.min(source.text.lines().count());
        let text = source.text.lines().nth(line.saturating_sub(1));
        let quoted = text.and_then(|text| marked_line(text, column.saturating_sub(1)));
        format!(
            "{}:{line}: {said}{}",
            source.name,
            quoted.map_or_else(String::new, |quoted| format!("\n{quoted}"))
        )
    }
}

/// Empty if it succeeded. Of the errors that have no place, only those about `Main` are the file's fault.
pub fn errors(finished: &Finished) -> Result<Vec<Error>, BuildError> {
    let said = output_of(finished);
    let errors: Vec<_> = said.lines().filter_map(Error::read).collect();
    let is_foreign = |error: &Error| error.place.is_none() && !matches!(error.code, 17 | 1555 | 1558 | 5001);
    if !finished.exit.success() && errors.iter().all(is_foreign) {
        return Err(anyhow!("the C# compiler failed: {}", clipped(said.trim())).into());
    }
    Ok(errors)
}

/// Decides whose fault a failed compilation is.
pub fn build_error(job: &Job, file: &File, errors: &[Error]) -> BuildError {
    let (source, toolchain) = (job.source, job.toolchain);
    let shown =
        errors.iter().take(SHOWN_ERRORS).map(|error| error.show(source)).collect::<Vec<_>>().join("\n");
    let missing: Vec<_> = foreign_usings(file).map(|using| using.namespace.as_str()).collect();
    if errors.iter().any(|error| error.needs_newer_than(toolchain.release)) {
        source.needs(&format!("a newer SDK than {}:\n{shown}", toolchain.version))
    } else if !missing.is_empty() && errors.iter().any(Error::is_unresolved) {
        source.needs(&format!("`{}`, and only .NET's own library is here:\n{shown}", missing.join("`, `")))
    } else {
        BuildError::Compile(shown)
    }
}

pub fn explain_crash(stderr: &str, source: &Source) -> Crash {
    // A long trace loses its first line, and only a stack overflow has one so long.
    let is_frame = |line: &&str| line.starts_with("   at ");
    let report = REPORT_OPENINGS[1..].iter().find_map(|opening| Some(&stderr[stderr.rfind(opening)?..]));
    let is_cut = stderr.lines().rev().take(50).filter(is_frame).count() == 50;
    let Some(report) = report.or(is_cut.then_some(stderr)).filter(|_| !stderr.contains(REPORT_OPENINGS[0]))
    else {
        return scripting::explain_crash(stderr, &["System.OutOfMemoryException", "Out of memory."]);
    };
    let words = report.lines().take_while(|line| !is_frame(line)).collect::<Vec<_>>().join(" ");
    let is_overflow = !REPORT_OPENINGS[2..].iter().any(|opening| report.starts_with(opening));
    // The runtime gives no lines here, so each function is placed where it is declared.
    let file = File::read(&source.text);
    let frame = |line: &str| {
        let (owner, method) = line.trim().strip_prefix("at ")?.split('(').next()?.rsplit_once('.')?;
        let local = method.rsplit_once(">g__").and_then(|(_, rest)| rest.split('|').next());
        let outer = method.trim_start_matches('<').split(['>', '[']).next()?;
        let is_owner = |name: &str| owner.split(['.', '+', '`']).any(|part| part == name);
        let function = file.functions().find(|own| {
            (own.symbol == outer || Some(&*own.symbol) == local) && own.owner().is_none_or(is_owner)
        })?;
        let name = local.unwrap_or(outer);
        let declares = |pair: &&[Token]| {
            pair[1].line >= function.line && pair[1].is(name) && !pair[0].is_any("return = ( ; { } , +")
        };
        Some(format!("at {}:{} in {name}", source.name, file.tokens.windows(2).find(declares)?[1].line))
    };
    let frames = report.lines().filter(is_frame).take(100).filter_map(frame).collect();
    Crash::with_frames(
        if is_overflow { "stack overflow: the recursion is endless, or far too deep" } else { &words },
        frames,
    )
}
