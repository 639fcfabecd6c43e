//! A TOML file of cases: reading one, and writing an entry for one.

use std::fmt;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};
use toml::Spanned;

use super::case::{Kept, Stored, stdin_text};
use super::long_arrays::{self, LongArrays};
use super::{Case, Example, Problem};
use crate::model::units::{self, MIB};
use crate::model::{Input, Interface, Parameter, Value, did_you_mean};
use crate::system::memory::available_memory;
use crate::system::{Document, FileError};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CaseFile {
    format: Option<Spanned<i64>>,
    #[serde(default)]
    case: Vec<CaseTable>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CaseTable {
    name: Option<String>,
    input: Spanned<WrittenInput>,
    expected: Option<Spanned<Value>>,
    explanation: Option<String>,
}

type Entry = (Spanned<String>, Spanned<Value>);

enum WrittenInput {
    Text(String),
    Table(Vec<Entry>),
}

const HEADER: &str = "[[case]]";

pub fn read(problem: &Problem, document: Document) -> Result<Vec<Case>> {
    // The bytes that an item takes as the judge runs it, and in TOML's parser.
    const AS_VALUE: u64 = 50;
    const AS_TOML: u64 = 200;
    // A parsed table takes a hundred times the room of its text, so a long file is parsed in parts.
    const CASES_A_PART: usize = 256;
    check_room(&document, AS_VALUE)?;
    let (text, mut arrays) = long_arrays::take_out(document.text);
    let document = Document::new(document.name, text);
    let mut parts = document.parts(HEADER, CASES_A_PART);
    let (mut cases, mut read) = (Vec::new(), 0);
    let has_rest = loop {
        let Some(part) = parts.next() else { break false };
        check_room(&part, AS_TOML)?;
        // Either the file is wrong or the cut fell inside a string, and only all the rest can tell.
        let Ok(file) = part.parse() else { break true };
        let start = read;
        read += part.text.len();
        cases.extend(read_cases(problem, part, start, file, &mut arrays)?);
    };
    if has_rest {
        let rest = document.rest(read);
        check_room(&rest, AS_TOML)?;
        let file = rest.parse_repeating(Some(HEADER))?;
        cases.extend(read_cases(problem, rest, read, file, &mut arrays)?);
    }
    match arrays.keys().min() {
        Some(&offset) => {
            let line = document.line(offset);
            bail!("{}:{line}: only a parameter or `expected` can be an array; correct it", document.name)
        }
        None => Ok(cases),
    }
}

fn check_room(Document { name, text, .. }: &Document, bytes_an_item: u64) -> Result<()> {
    if text.len() as u64 > MIB {
        let items = text.bytes().filter(|&byte| byte == b',').count() as u64;
        let (needed, there) = (items * bytes_an_item + text.len() as u64, available_memory());
        ensure!(
            needed < there,
            "{name} needs about {} of memory, and the judge can have {}; make its cases smaller, or write a `generator`",
            units::size(needed),
            units::size(there)
        );
    }
    Ok(())
}

/// `document` is the part of the file from the byte `start` on.
fn read_cases(
    problem: &Problem,
    document: Document,
    start: usize,
    file: CaseFile,
    arrays: &mut LongArrays,
) -> Result<Vec<Case>, FileError> {
    document.check_format(file.format.as_ref())?;
    let document = Arc::new(document);
    let read_case = |mut table: CaseTable| {
        let entries =
            if let WrittenInput::Table(entries) = table.input.get_mut() { &mut entries[..] } else { &mut [] };
        let before = arrays.len();
        for value in
            entries.iter_mut().map(|(_, value)| value).chain(&mut table.expected).filter(|_| before > 0)
        {
            if let Some(array) = arrays.remove(&(start + value.span().start)) {
                *value.get_mut() = array;
            }
        }
        let (input_span, expected_span) = (table.input.span(), table.expected.as_ref().map(Spanned::span));
        let input = read_input(problem, &document, table.input)?;
        let expected = table.expected.map(|written| {
            let span = written.span();
            problem
                .admit_expected(&input, written.into_inner())
                .map_err(|error| document.error(span, error.to_string()))
        });
        let example = Example { expected: expected.transpose()?, input };
        let example = if arrays.len() < before { Kept::packed(example) } else { Kept::Plain(example) };
        let stored =
            Stored::Toml { example, document: document.clone(), input: input_span, expected: expected_span };
        Ok(Case { name: table.name, explanation: table.explanation, stored })
    };
    file.case.into_iter().map(read_case).collect()
}

fn read_input(
    problem: &Problem,
    document: &Document,
    written: Spanned<WrittenInput>,
) -> Result<Input, FileError> {
    let (whole, names) = (written.span(), problem.interface.parameters());
    let entries = match (written.into_inner(), &problem.interface) {
        (WrittenInput::Text(text), Interface::Stdio) => return Ok(vec![stdin_text(text)]),
        (WrittenInput::Table(_), Interface::Stdio) => {
            let message = "a problem with no `signature` reads stdin, so its input is a string; add a signature or quotes";
            return Err(document.error(whole, message));
        }
        (WrittenInput::Text(_), _) => {
            let message = format!("write the input as {{ {} = ... }}", names.join(" = ..., "));
            return Err(document.error(whole, message));
        }
        (WrittenInput::Table(entries), _) => entries,
    };
    let mut slots = vec![None; names.len()];
    for (name, value) in entries {
        let index = document.read(&name, |name| {
            let unknown =
                || format!("unknown parameter `{name}`{}", did_you_mean(name, names.iter().copied()));
            names.iter().position(|known| *known == name).ok_or_else(unknown)
        })?;
        slots[index] = Some(value);
    }
    if let Some(missing) = slots.iter().position(Option::is_none) {
        return Err(document.error(whole, format!("the input has no `{}`; add it", names[missing])));
    }
    let (spans, mut values): (Vec<_>, Vec<_>) =
        slots.into_iter().flatten().map(|value| (value.span(), value.into_inner())).unzip();

    let input = match &problem.interface {
        Interface::Function(function) => {
            let admit = |(index, value): (usize, Value)| {
                let Parameter { name, ty } = &function.parameters[index];
                ty.admit(value)
                    .map_err(|error| document.error(spans[index].clone(), format!("{name}: {error}")))
            };
            values.into_iter().enumerate().map(admit).collect::<Result<_, _>>()?
        }
        Interface::Class(class) => class
            .admit(values.remove(0), values.remove(0))
            .map_err(|error| document.error(whole.clone(), error.to_string()))?,
        Interface::Stdio => values,
    };
    problem.constraints.validate(&input).map_err(|violation| {
        let span = violation.parameter.and_then(|index| spans.get(index)).unwrap_or(&whole);
        document.error(span.clone(), format!("{violation}; correct the case or the constraint"))
    })?;
    Ok(input)
}

/// The `[[case]]` entry that reads back as `example`.
pub fn entry(interface: &Interface, name: Option<&str>, example: &Example) -> Result<String> {
    Ok(format!("[[case]]\n{}", table(interface, name, example)?))
}

pub fn table(interface: &Interface, name: Option<&str>, example: &Example) -> Result<toml_edit::Table> {
    let mut table = toml_edit::Table::new();
    if let Some(name) = name {
        table["name"] = name.into();
    }
    table["input"] = match (interface, &example.input[..]) {
        (Interface::Stdio, [text, ..]) => written(text)?.into(),
        (_, values) => {
            let names = interface.parameters().into_iter();
            let entries = names.zip(values).map(|(name, value)| Ok((name, written(value)?)));
            entries.collect::<Result<toml_edit::InlineTable>>()?.into()
        }
    };
    if let Some(expected) = &example.expected {
        table["expected"] = written(expected)?.into();
    }
    Ok(table)
}

fn written(value: &Value) -> Result<toml_edit::Value> {
    fn has_null(value: &Value) -> bool {
        *value == Value::Null || value.as_list().is_some_and(|items| items.iter().any(has_null))
    }
    Ok(match value {
        Value::Bool(truth) => (*truth).into(),
        Value::Int(number) => (*number).into(),
        Value::Double(number) => (*number).into(),
        Value::Str(text) => text.into(),
        Value::Bytes(bytes) => str::from_utf8(bytes)
            .context("TOML holds only UTF-8 text; keep this case as a .in and a .ans file")?
            .into(),
        Value::List(items) if !has_null(value) => {
            items.iter().map(written).collect::<Result<toml_edit::Array>>()?.into()
        }
        Value::List(_) | Value::Null | Value::Other(_) => value.to_string().into(),
    })
}

impl<'de> Deserialize<'de> for WrittenInput {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        source.deserialize_any(InputVisitor)
    }
}

/// Written out because `untagged` would lose the spans.
struct InputVisitor;

impl<'de> Visitor<'de> for InputVisitor {
    type Value = WrittenInput;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a table of the parameters, or a string for stdin")
    }

    fn visit_str<E>(self, text: &str) -> Result<WrittenInput, E> {
        Ok(WrittenInput::Text(text.to_owned()))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<WrittenInput, A::Error> {
        let mut entries = Vec::new();
        while let Some(entry) = map.next_entry()? {
            entries.push(entry);
        }
        Ok(WrittenInput::Table(entries))
    }
}
