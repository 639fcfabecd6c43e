//! Writes a solution and one input as a program that needs nothing of the judge. This folder works out the calls, the
//! values and the nodes; a language lays them out in its `export.EXT.j2`. See `docs/drivers.md`.

mod calls;
mod literal;
mod nodes;

use anyhow::{Context, anyhow};
use minijinja::context;

use super::lexer::Token;
use super::members::members;
use super::{BuildError, Job, Starter, commented, render};
use crate::model::{Interface, NamedInput, Value};
use calls::Calls;
use literal::Speller;
pub use literal::{Kind, Literal, braced_escape, item_type, long_escape};

pub struct Exporter {
    pub template: &'static str,
    /// Builds and runs `FILE`.
    pub command: &'static str,
    /// What the template knows as `own`: the user's file, and whatever it takes from the prelude. A round trip
    /// has two jobs.
    pub own: fn(&[Job]) -> Result<minijinja::Value, BuildError>,
    pub tokenize: fn(&str) -> Vec<Token<'_>>,
    pub literal: fn(Literal) -> String,
    /// Spells a character of a string that is not printable ASCII.
    pub escape: fn(char) -> String,
    /// Stands for a missing child among the values of a tree.
    pub missing_child: &'static str,
    /// Whether an argument must have the type that its parameter declares.
    pub is_typed: bool,
    /// More would be too much for the compiler.
    pub max_values: usize,
}

pub const MAX_VALUES: usize = 10_000;

/// The variables that a file may look for, to tell a judge from its author's machine and to find where to write.
const ENVIRONMENT: [[&str; 2]; 2] = [["ONLINE_JUDGE", "1"], ["OUTPUT_PATH", "/dev/stdout"]];

pub struct Example<'a> {
    pub input: &'a NamedInput,
    pub expected: Option<&'a Value>,
    /// What the input is given to: for a round trip, the first function.
    pub interface: &'a Interface,
    /// For a program.
    pub stdin: Option<&'a [u8]>,
}

/// Names and types are spelled as in `starter`.
pub fn export(
    exporter: &Exporter,
    starter: &Starter,
    line_comment: &str,
    jobs: &[Job],
    example: &Example,
) -> Result<String, BuildError> {
    let (count, most) = (example.input.values.iter().map(count_values).sum::<usize>(), exporter.max_values);
    if count > most {
        return Err(anyhow!(
            "this input has about {count} values, and a program in this language holds at most {most}; \
             give a smaller one, or leave out --export"
        )
        .into());
    }
    let speller = Speller { exporter, starter };
    let stdin = example.stdin.map(str::from_utf8).transpose();
    let stdin = stdin.context("this input is not UTF-8, so a program cannot hold it; leave out --export")?;
    let stdin = stdin.map(|text| {
        let lines = text.split_inclusive('\n').chain(text.is_empty().then_some(""));
        lines.map(|line| speller.quoted(line, '"')).collect::<Vec<_>>()
    });
    let members: Vec<_> = jobs.iter().flat_map(members).collect();
    let tokens = (exporter.tokenize)(&jobs[0].source.text);
    let calls = Calls::new(speller, &members, example.interface, &example.input.values);
    let environment = ENVIRONMENT.into_iter().filter(|[name, _]| jobs[0].source.text.contains(name));
    let values = context! {
        heading => commented(line_comment, &heading(&jobs[0].source.name, example)).trim_end(),
        own => (exporter.own)(jobs)?,
        stdin,
        environment => environment.map(Vec::from).collect::<Vec<_>>(),
        class => jobs[0].entry().filter(|entry| entry.is_class()).map(|entry| entry.owners().to_vec()),
        nodes => nodes::kinds(&tokens, &members),
        table => calls.table().map(|(kind, table)| nodes::table(&tokens, &members, kind, table)),
        calls => calls.all(),
    };
    Ok(render(exporter.template, values)?.trim_end().to_owned() + "\n")
}

/// A few characters of text cost a compiler about as much as a number.
fn count_values(value: &Value) -> usize {
    let inner = value.as_list().unwrap_or_default().iter().map(count_values).sum::<usize>();
    1 + inner + value.as_bytes().map_or(0, |text| text.len() / 8)
}

fn heading(name: &str, Example { input, expected, .. }: &Example) -> String {
    const MAX_CHARACTERS: usize = 1000;
    let written = expected.map(|expected| match expected {
        Value::Bytes(text) => format!("\n{}", String::from_utf8_lossy(text)),
        _ => format!(" {}", input.worded(expected).unwrap_or_else(|| expected.to_string())),
    });
    let expected = written.map(|text| {
        let cut = if text.chars().count() > MAX_CHARACTERS { "..." } else { "" };
        format!("\nExpected:{text:.MAX_CHARACTERS$}{cut}")
    });
    let heading = format!("A copy of {name}, which runs on one input. Carry your fixes back.");
    // Some compilers read a file in the encoding of the locale.
    let plain = |c: char| if c.is_ascii() { c.to_string() } else { format!("<U+{:04X}>", u32::from(c)) };
    (heading + &expected.unwrap_or_default()).chars().map(plain).collect()
}
