//! One listed case.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, anyhow, bail};

use super::{Folder, Problem};
use crate::model::value::{packed, wire};
use crate::model::{Input, Interface, Value};
use crate::system::{Document, storage};

pub struct Case {
    pub name: Option<String>,
    pub explanation: Option<String>,
    pub(super) stored: Stored,
}

/// An input, with its answer where that is known.
#[derive(Debug, Clone)]
pub struct Example {
    pub input: Input,
    pub expected: Option<Value>,
}

pub(super) enum Stored {
    Typed(Example),
    Toml {
        example: Kept,
        document: Arc<Document>,
        input: Range<usize>,
        expected: Option<Range<usize>>,
    },
    /// Read only when it is run, since a contest's cases can add up to gigabytes.
    Pair {
        folder: Arc<Folder>,
        input: PathBuf,
        answer: Option<PathBuf>,
    },
}

pub(super) enum Kept {
    Plain(Example),
    /// The input and then any answer, packed. That takes a quarter of the room at most.
    Packed {
        bytes: Box<[u8]>,
        has_answer: bool,
    },
}

impl Kept {
    pub fn packed(Example { mut input, expected }: Example) -> Self {
        let (mut bytes, has_answer) = (Vec::new(), expected.is_some());
        input.extend(expected);
        input.iter().for_each(|value| packed::write(&mut bytes, value));
        Self::Packed { bytes: bytes.into(), has_answer }
    }
}

impl Case {
    /// A case that is in no file.
    pub fn typed(example: Example) -> Self {
        Self { name: None, explanation: None, stored: Stored::Typed(example) }
    }

    pub fn load(&self) -> Result<Example> {
        match &self.stored {
            Stored::Typed(example) | Stored::Toml { example: Kept::Plain(example), .. } => {
                Ok(example.clone())
            }
            Stored::Toml { example: Kept::Packed { bytes, has_answer }, .. } => {
                let mut reader = wire::Reader::new(bytes);
                let mut input: Input = std::iter::from_fn(|| packed::read(&mut reader).ok()).collect();
                Ok(Example { expected: input.pop_if(|_| *has_answer), input })
            }
            Stored::Pair { folder, input, answer } => {
                let text = |name: &PathBuf| {
                    folder.bytes(name).map(|bytes| Value::Bytes(storage::plain_bytes(bytes)))
                };
                Ok(Example { input: vec![text(input)?], expected: answer.as_ref().map(text).transpose()? })
            }
        }
    }

    /// Its `.in` file, as a path from the problem's folder.
    pub fn input_file(&self) -> Option<&Path> {
        match &self.stored {
            Stored::Pair { input, .. } => Some(input),
            _ => None,
        }
    }

    /// `cases/saved.toml:12`, if it is in a file.
    pub fn place(&self) -> Option<String> {
        match &self.stored {
            Stored::Typed(_) => None,
            Stored::Toml { document, input, .. } => {
                Some(format!("{}:{}", document.name, document.line(input.start)))
            }
            Stored::Pair { folder, input, .. } => Some(folder.shown(input)),
        }
    }

    /// Its name and place, as far as it has them.
    pub fn label(&self) -> Option<String> {
        match (&self.stored, &self.name, self.place()) {
            (Stored::Toml { .. }, Some(name), Some(place)) => Some(format!("\"{name}\" ({place})")),
            (.., place) => place,
        }
    }

    pub fn input_error(&self, message: &str) -> anyhow::Error {
        match &self.stored {
            Stored::Typed(_) => anyhow!("{message}"),
            Stored::Toml { document, input, .. } => document.error(input.clone(), message).into(),
            Stored::Pair { folder, input, .. } => anyhow!("{}: {message}", folder.shown(input)),
        }
    }

    pub fn expected_error(&self, message: &str) -> anyhow::Error {
        match &self.stored {
            Stored::Toml { document, expected: Some(span), .. } => {
                document.error(span.clone(), message).into()
            }
            Stored::Pair { folder, answer: Some(answer), .. } => {
                anyhow!("{}: {message}", folder.shown(answer))
            }
            _ => self.input_error(message),
        }
    }
}

/// A typed input ends in a newline, as the file that it stands for would.
pub(super) fn stdin_text(mut text: String) -> Value {
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    Value::Bytes(text.into_bytes())
}

impl Problem {
    /// Checks a stored answer to `input`, and gives it the answer's one form.
    pub fn admit_expected(&self, input: &[Value], expected: Value) -> Result<Value> {
        Ok(match (&self.judged, expected) {
            (Interface::Function(function), expected) => function.admit_answer(input, expected)?,
            (Interface::Class(class), expected) => class.admit_results(input, expected)?,
            (Interface::Stdio, Value::Str(text)) => Value::Bytes(text.into_bytes()),
            (Interface::Stdio, other) => {
                bail!("the output of a program is a string, not {}; add quotes", other.kind())
            }
        })
    }
}
