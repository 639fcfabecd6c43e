//! The two ways to meet a failure again: a command, and a saved case.

use anyhow::{Context, Result};

use super::{Report, Request, Work};
use crate::judging::grade::Miss;
use crate::model::value::{Interface, Value};
use crate::problems::session::Session;
use crate::problems::{Among, Example, Problem, Saved};
use crate::system::storage::{self, Key};

/// An input longer than this goes into a file rather than onto the command line.
const LONGEST_INLINE: usize = 300;

pub fn replay(session: &Session, request: &Request, problem: &Problem, miss: &Miss) -> Result<String> {
    let file = request.file.to_string_lossy();
    let file = if file.starts_with('-') { format!("./{file}") } else { file.into_owned() };
    let mut words = vec!["judge".to_owned(), "run".to_owned(), file];
    let mut option = |name: &str, value: Option<String>| {
        words.extend(value.into_iter().flat_map(|value| [name.to_owned(), value]))
    };
    option("-p", request.problem.clone());
    option("--lang", request.language.clone());
    option("--function", request.function.clone());
    option("--time-limit", request.time_limit.map(|time| format!("{}ms", time.as_millis())));
    option("--memory-limit", request.memory_limit.map(|bytes| format!("{}KiB", bytes.div_ceil(1024))));
    words.extend(
        [("--stdio", request.stdio), ("--debug", request.debug)]
            .iter()
            .filter(|(_, on)| *on)
            .map(|(flag, _)| (*flag).to_owned()),
    );
    words.extend(request.session_flags.iter().cloned());

    let example = kept(session, request, problem, miss)?;
    let names = problem.interface.parameters();
    let mut inline: Vec<_> =
        names.iter().zip(&miss.input).map(|(name, value)| format!("{name}={value}")).collect();
    if problem.reference.is_none() || matches!(request.work, Work::Stress { against: Some(_), .. }) {
        inline.extend(example.expected.as_ref().map(|expected| format!("--expected={expected}")));
    }
    let fits = inline.iter().map(String::len).sum::<usize>() <= LONGEST_INLINE;
    if problem.interface != Interface::Stdio
        && fits
        && inline.iter().flat_map(|word| word.chars()).all(|c| (' '..='~').contains(&c))
    {
        words.extend(inline);
    } else {
        words.extend(["--cases".to_owned(), write_case(session, problem, &example)?]);
    }
    Ok(words.iter().map(|word| quoted(word)).collect::<Vec<_>>().join(" "))
}

/// Adds the failing input to the user's cases, even if the problem lists it too: there it runs first.
pub fn save(
    session: &Session,
    request: &Request,
    problem: &Problem,
    report: &Report,
) -> Result<Option<Saved>> {
    let failing = report
        .grading
        .failure
        .as_ref()
        .map(|failure| kept(session, request, problem, &failure.miss))
        .transpose()?;
    let typed = report.shown.first().filter(|_| request.has_typed_input());
    let example = failing.or_else(|| {
        typed.map(|shown| Example { input: shown.input.clone(), expected: shown.expected.clone() })
    });
    example
        .map(|example| problem.save(None, &example, Among::Own).context("cannot save the case"))
        .transpose()
}

/// The failure as a case. An answer of `--against` is left out where the problem's own reference could dispute it.
fn kept(session: &Session, request: &Request, problem: &Problem, miss: &Miss) -> Result<Example> {
    let is_borrowed = matches!(request.work, Work::Stress { against: Some(_), .. });
    let has_own_reference =
        is_borrowed && !problem.is_unnamed() && session.workspace.load(&problem.id)?.reference.is_some();
    Ok(Example { input: miss.input.clone(), expected: (!has_own_reference).then(|| miss.expected.clone()) })
}

fn write_case(session: &Session, problem: &Problem, example: &Example) -> Result<String> {
    let bytes = |value: &Value| value.as_bytes().unwrap_or_default().to_vec();
    let files = match problem.interface {
        Interface::Stdio => {
            let answer = example.expected.as_ref().map(|expected| ("case.ans", bytes(expected)));
            std::iter::once(("case.in", bytes(&example.input[0]))).chain(answer).collect()
        }
        _ => vec![("case.toml", problem.case_entry(None, example)?.into_bytes())],
    };
    let key = files.iter().fold(Key::new("failure"), |key, (_, contents)| key.with(contents));
    let write = |folder: &std::path::Path| {
        files.iter().try_for_each(|(name, contents)| storage::write_atomically(&folder.join(name), contents))
    };
    let (held, ()) = session.builder.cache.entry(key, |()| true, write)?;
    Ok(storage::shown(&held.folder.join(files[0].0)))
}

/// The word as a shell needs it.
pub fn quoted(word: &str) -> String {
    let is_plain = |text: &str| {
        !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || "_-./,:+".contains(c))
    };
    let (name, value) = match word.split_once('=') {
        Some((name, value)) if is_plain(name) => (&word[..=name.len()], value),
        _ => ("", word),
    };
    if is_plain(value) { word.to_owned() } else { format!("{name}'{}'", value.replace('\'', r"'\''")) }
}

#[cfg(test)]
mod tests {
    use super::quoted;

    #[test]
    fn a_shell_reads_each_word_back_as_it_was() {
        for word in ["n=4", "nums=[1,2]", "s=\"it's $HOME; `x`\"", "my dir/it's Σ.cpp", "s=", "=x"] {
            assert_eq!(shlex::split(&quoted(word)).unwrap(), [word]);
        }
        assert_eq!(quoted("nums=[1,2]"), "nums='[1,2]'");
    }
}
