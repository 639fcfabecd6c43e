//! Turns a compiler's or a linker's diagnostics into a short message about the user's file.

use std::sync::LazyLock;

use anyhow::anyhow;
use regex_lite::Regex;

use super::edits::{OWN_PREFIX, SOLUTION};
use super::tokens::Code;
use crate::languages::diagnostics::SHOWN_ERRORS;
use crate::languages::{BuildError, Source};

const MAX_MESSAGE_CHARS: usize = 400;
const MAX_QUOTED_CHARS: usize = 200;

/// The driver's assertions put their words after this mark. They borrow the user's line numbers, under a
/// file name of their own so that no other error there is taken for the user's.
const ASSERTION: &str = "judge says: ";

/// Headers of the standard library that an older one lacks.
const NEW_HEADERS: [&str; 9] =
    ["format", "print", "generator", "expected", "flat_map", "flat_set", "mdspan", "ranges", "stdbit.h"];

/// How the extensions of GCC's library begin.
pub const GNU_HEADERS: [&str; 4] = ["bits/extc++.h", "ext/", "tr1/", "tr2/"];

/// How the linkers say that they lack what a `-l` names.
const MISSING_LIBRARY: [&str; 4] =
    ["cannot find -l", "unable to find library", "library not found", "ld: library '"];

/// Names from C++20 and C++23 that an older library lacks, in its own words for them.
static NEW_NAMES: LazyLock<Regex> = LazyLock::new(|| {
    let names = "ranges|views|format|print|println|flat_map|flat_set|generator|mdspan|to|fold_left|fold_left_first|\
        fold_right|contains|contains_subrange|starts_with|ends_with|find_last|find_last_if|iota|shift_left|zip|\
        zip_transform|enumerate|pairwise|pairwise_transform|adjacent|adjacent_transform|chunk|chunk_by|slide|stride|\
        cartesian_product|repeat|join_with|append_range|insert_range|from_range";
    pattern(&format!(
        "'({names})' is not a member of 'std|named '({names})' in namespace 'std|\
         '(std::)?(ranges|views|format|println|flat_map|flat_set)' (was not|has not been) declared|\
         no member named '(append_range|insert_range)'|explicit object parameter"
    ))
});

/// What a compiler that is held to C++17 says of C++20.
static CPP20: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        "'(ranges|views|span|concept|requires|consteval|contains|starts_with|ends_with|erase_if|ssize|popcount|\
        bit_width|bit_ceil|countl_zero|countr_zero|midpoint)'|\
         'auto' not allowed in function|-std=(c|gnu)..2|-fconcepts",
    )
});

static LOCATED: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(.+?):(\d+):(?:(\d+):)? +(.*)$"));

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is a constant")
}

#[derive(Debug, Clone, PartialEq, Eq)]
struct Place {
    /// None for the solution itself.
    header: Option<String>,
    line: usize,
    /// In bytes, from 1.
    column: Option<usize>,
}

#[derive(Debug, PartialEq, Eq)]
struct Diagnostic {
    /// None where it points only into the driver.
    place: Option<Place>,
    message: String,
}

/// Why a build failed.
#[derive(Debug)]
pub struct Errors {
    diagnostics: Vec<Diagnostic>,
}

impl Errors {
    pub fn read(stderr: &str, source: &Source) -> Self {
        let mut diagnostics: Vec<Diagnostic> = Vec::new();
        // An error inside a template is placed at the user's line that led to it. GCC gives that line
        // before the error, and Clang in a note after it.
        let mut cause = None;
        for line in stderr.lines() {
            let parts = LOCATED.captures(line);
            let text = parts.as_ref().map_or(line, |parts| parts.get(4).map_or("", |text| text.as_str()));
            let place = parts.as_ref().and_then(|parts| {
                let line = parts[2].parse().ok()?;
                if &parts[1] == "judge-assertion" {
                    return text.contains(ASSERTION).then_some(Place { header: None, line, column: None });
                }
                let column = parts.get(3).and_then(|column| column.as_str().parse().ok());
                Some(Place { header: user_file(&parts[1], source)?, line, column })
            });
            if let Some(message) = text.strip_prefix("error: ").or_else(|| text.strip_prefix("fatal error: "))
            {
                diagnostics.push(Diagnostic { place: place.or(cause.take()), message: simplify(message) });
            } else if text.starts_with("required from") {
                cause = cause.or(place);
            } else if let Some(last) =
                diagnostics.last_mut().filter(|_| text.starts_with("note: in instantiation"))
            {
                last.place = last.place.take().or(place);
            } else if let Some(message) = link_error(line) {
                diagnostics.push(Diagnostic { place, message });
            }
        }
        if diagnostics.is_empty() {
            let said =
                stderr.lines().find(|line| !line.trim().is_empty()).unwrap_or("the compiler failed silently");
            diagnostics.push(Diagnostic { place: None, message: simplify(said) });
        }
        diagnostics.extend(unclosed_bracket(&source.text));
        // Where the user's own code is broken, the driver's troubles only follow from that.
        if diagnostics.iter().any(|diagnostic| diagnostic.place.is_some()) {
            diagnostics.retain(|diagnostic| diagnostic.place.is_some());
        }
        diagnostics.dedup_by(|later, first| later.place == first.place);
        Self { diagnostics }
    }

    pub fn count(&self) -> usize {
        self.diagnostics.len()
    }

    pub fn messages(&self) -> impl Iterator<Item = &str> {
        self.diagnostics.iter().map(|diagnostic| diagnostic.message.as_str())
    }

    pub fn says(&self, phrases: &[&str]) -> bool {
        self.messages().any(|message| phrases.iter().any(|phrase| message.contains(phrase)))
    }

    /// The solution's line that the first error is on.
    pub fn first_line(&self) -> Option<usize> {
        self.diagnostics
            .first()?
            .place
            .as_ref()
            .filter(|place| place.header.is_none())
            .map(|place| place.line)
    }

    /// The header that the first error says is not there.
    pub fn missing_header(&self) -> Option<&str> {
        let first = &self.diagnostics[0].message;
        let missing = first
            .strip_suffix(": No such file or directory")
            .or_else(|| first.strip_suffix("' file not found"));
        missing.map(|header| header.trim_start_matches('\''))
    }

    pub fn build_error(self, source: &Source, compiler: &str) -> BuildError {
        let (first, text) = (&self.diagnostics[0].message, self.render(source));
        let header = self.missing_header();
        match header {
            Some(header @ ("utlist.h" | "utarray.h" | "utstack.h")) => source.needs(&format!(
                "uthash, which is not installed. Install it (`apt install uthash-dev` or \
                 `brew install uthash`), or put {header} beside the file"
            )),
            Some(header)
                if GNU_HEADERS.iter().any(|start| header.starts_with(start))
                    && compiler.contains("clang") =>
            {
                source.needs(&format!("<{header}>, which only GCC's library has. Install g++"))
            }
            _ if header.is_some_and(|header| NEW_HEADERS.contains(&header)) || NEW_NAMES.is_match(first) => {
                self.needs_newer(source, compiler)
            }
            _ if compiler.ends_with("gnu++17") && CPP20.is_match(first) => self.needs_newer(source, compiler),
            _ if self.says(&MISSING_LIBRARY) => {
                anyhow!("a library is missing; check `flags` in judge.toml: {first}").into()
            }
            _ if self.says(&["No space left on device", "internal compiler error"]) => {
                BuildError::Cannot(anyhow!(text))
            }
            _ => BuildError::Compile(text),
        }
    }

    pub fn needs_newer(&self, source: &Source, compiler: &str) -> BuildError {
        BuildError::Cannot(anyhow!(
            "{} seems to need a newer compiler than {compiler}. Install g++ 14 or clang 18, or later.\n{}",
            source.name,
            self.render(source)
        ))
    }

    fn render(&self, source: &Source) -> String {
        let mut parts: Vec<_> =
            self.diagnostics.iter().take(SHOWN_ERRORS).map(|diagnostic| diagnostic.render(source)).collect();
        if self.count() > SHOWN_ERRORS {
            parts.push("and more errors".to_owned());
        }
        parts.join("\n")
    }
}

impl Diagnostic {
    fn render(&self, source: &Source) -> String {
        let message = self.message.replace(SOLUTION, &source.name);
        let Some(Place { header, line, column }) = &self.place else {
            return format!("{}: error: {message}", source.name);
        };
        let at = column.map_or_else(String::new, |column| format!(":{column}"));
        let mut text = format!("{}:{line}{at}: error: {message}", header.as_ref().unwrap_or(&source.name));
        let quoted = source.text.lines().nth(line.wrapping_sub(1));
        if let Some(quoted) = quoted.filter(|quoted| header.is_none() && quoted.len() <= MAX_QUOTED_CHARS) {
            text += &format!("\n{line:>5} | {}", quoted.replace('\t', " "));
            if let Some(before) = column.and_then(|column| quoted.get(..column.checked_sub(1)?)) {
                text += &format!("\n      | {}^", " ".repeat(before.chars().count()));
            }
        }
        text
    }
}

/// Which of the user's files a tool's path names: `Some(None)` for the solution, or a header's short name.
pub fn user_file(path: &str, source: &Source) -> Option<Option<String>> {
    if path.ends_with(SOLUTION) {
        return Some(None);
    }
    let header = std::path::Path::new(path).strip_prefix(source.folder()?).ok()?;
    // The cache, and a compiler's own headers, may lie under the user's folder too.
    let name = header.file_name()?.to_str()?;
    let is_ours = name.starts_with("judge-") || name.starts_with("judge_") || name == "stdc++.h";
    (!is_ours && !path.contains("/include/c++/")).then(|| Some(header.display().to_string()))
}

/// In a file that is cut off, the compiler reads on into the driver, and complains only there.
fn unclosed_bracket(text: &str) -> Option<Diagnostic> {
    let mut open = Vec::new();
    for token in Code::read(text).tokens {
        match token.text {
            "(" | "[" | "{" => open.push(token),
            ")" | "]" | "}" => drop(open.pop()),
            _ => {}
        }
    }
    let bracket = open.pop()?;
    let column = text[..bracket.offset].rsplit('\n').next().map(|before| before.len() + 1);
    let place = Some(Place { header: None, line: bracket.line, column });
    Some(Diagnostic { place, message: format!("this `{}` is never closed", bracket.text) })
}

fn link_error(line: &str) -> Option<String> {
    // Apple's linker lists each name on a line of its own, and a name of C has a `_` before it.
    let listed =
        line.trim().strip_suffix("\", referenced from:").map(|name| name.trim_start_matches(['"', '_']));
    if let Some(name) = line.split_once("undefined reference to ").map(|(_, name)| name).or(listed) {
        return Some(match name.trim_matches(['`', '\'']) {
            "main" => "the file has no `main`".to_owned(),
            name => simplify(&format!("`{name}` is used but never defined")),
        });
    }
    if MISSING_LIBRARY.iter().any(|words| line.contains(words)) {
        return Some(line.to_owned());
    }
    (line.contains("relocation truncated") || line.contains("relocation overflow"))
        .then(|| "the global arrays take more than 2 GiB".to_owned())
}

/// Spells types as users do, and hides what the judge added.
fn simplify(message: &str) -> String {
    if let Some(plain) = link_error(message) {
        return plain;
    }
    let message = message.split_once(ASSERTION).map_or(message, |(_, words)| words.trim_end_matches('"'));
    let mut simple = message
        .replace("std::__cxx11::", "std::")
        .replace("std::basic_string<char>", "std::string")
        .replace(" {aka 'std::string'}", "")
        .replace("judge_own::", "")
        .replace(OWN_PREFIX, "");
    if let (Some(expression), Some(operands)) = (simple.find("' in '__"), simple.rfind("' (operand types")) {
        simple.replace_range(expression..operands.max(expression), "");
    }
    if let Some((cut, _)) = simple.char_indices().nth(MAX_MESSAGE_CHARS) {
        simple.replace_range(cut.., "...");
    }
    simple
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::languages::testing::source;

    fn error(stderr: &str) -> BuildError {
        let source = source("/home/a.cpp", "one\n\ttwo(é, x)");
        Errors::read(stderr, &source).build_error(&source, "g++ 12")
    }

    #[test]
    fn an_error_in_the_library_points_at_the_line_that_caused_it() {
        let gcc = "judge-solution:2:10:   required from here\n/usr/include/a.h:9:1: error: no match\n\
                   judge-driver:1:1: error: an echo";
        let clang = "/usr/include/a.h:9:1: error: no match\njudge-solution:2:10: note: in instantiation of f";
        for stderr in [gcc, clang] {
            assert_eq!(
                error(stderr).to_string(),
                "a.cpp:2:10: error: no match\n    2 |  two(é, x)\n      |         ^"
            );
        }
    }

    #[test]
    fn a_file_that_is_cut_off_is_told_so() {
        let source = source("a.c", "int f() {\n  g(1);");
        let errors = Errors::read("judge-driver:9:1: error: expected '}' at end of input", &source);
        assert!(errors.render(&source).starts_with("a.c:1:9: error: this `{` is never closed"));
    }

    #[test]
    fn apples_linker_is_understood() {
        let stderr = "Undefined symbols for architecture arm64:\n  \"_main\", referenced from:\n      <initial-undefines>";
        assert_eq!(error(stderr).to_string(), "a.cpp: error: the file has no `main`");
    }

    #[test]
    fn what_the_machine_lacks_is_no_verdict() {
        let is_verdict = |message: &str| {
            matches!(error(&format!("judge-solution:1:1: {message}")), BuildError::Compile(_))
        };
        assert!(!is_verdict("fatal error: utlist.h: No such file or directory"));
        assert!(!is_verdict("error: 'zip' is not a member of 'std::views'"));
        assert!(is_verdict("error: 'zap' is not a member of 'std::views'"));
        assert!(is_verdict("fatal error: iostrem: No such file or directory"));
    }
}
