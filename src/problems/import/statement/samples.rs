//! Samples of stdin and stdout, and the arguments that they stand for where there is a signature.

use super::line::Line;
use super::sections::{Block, Part, Sections};
use crate::model::{Signature, Type, Value};
use crate::problems::Example;

pub struct Sample {
    pub input: String,
    pub output: String,
    pub explanation: Option<String>,
}

pub fn read(sections: &Sections) -> Vec<Sample> {
    let mut samples = Vec::new();
    let described: String = sections.descriptions().map(Block::text).collect();
    for (at, block) in sections.blocks.iter().enumerate() {
        if block.part != Part::Input || !block.is_sample {
            continue;
        }
        let next = |ahead: usize, part: Part| sections.at(at + ahead, part);
        let input = data(block);
        let (input, (output, remarks)) = match next(1, Part::Output) {
            Some(output) => (without_legend(&input), without_remarks(output, &input, &described)),
            // Under one heading for both, only an empty line parts them.
            None => match input.split(|line| line.is_empty()).collect::<Vec<_>>()[..] {
                [input, output] if block.heading.to_lowercase().contains("output") => {
                    (input.to_vec(), (output.to_vec(), None))
                }
                _ => continue,
            },
        };
        if !output.is_empty() {
            let [input, output] = [input, output].map(|lines| lines.join("\n") + "\n");
            samples.push(Sample {
                input,
                output,
                explanation: next(2, Part::Explanation).map(Block::text).or(remarks),
            });
        }
    }
    samples
}

fn data(block: &Block) -> Vec<&str> {
    let lines: Vec<&Line> = match block.lines.iter().position(|line| line.is_verbatim) {
        Some(first) => block.lines[first..].iter().take_while(|line| line.is_verbatim).collect(),
        None => block.lines.iter().collect(),
    };
    let raw = lines.into_iter().map(|line| line.raw.as_str());
    let mut lines: Vec<_> = raw.skip_while(|line| matches!(line.trim(), "" | "Copy" | "copy")).collect();
    while lines.pop_if(|last| matches!(last.trim(), "" | "Copy")).is_some() {}
    lines
}

/// Drops the column of remarks that some sites print beside a sample.
fn without_legend<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    if !lines.first().is_some_and(|first| pattern!(r"(?i)^\s*stdin\s+function").is_match(first)) {
        return lines.to_vec();
    }
    let legend = pattern!(r"→|=>|\s\s\S.*=");
    let data = |line: &&'a str| line[..legend.find(line).map_or(line.len(), |found| found.start())].trim();
    lines[1..]
        .iter()
        .filter(|line| !line.trim().starts_with("--"))
        .map(data)
        .filter(|it| !it.is_empty())
        .collect()
}

/// An output, and the remarks that some sites put below it with no heading in between.
fn without_remarks<'a>(block: &'a Block, input: &[&str], described: &str) -> (Vec<&'a str>, Option<String>) {
    let mut lines = data(block);
    let remarks = if block.lines.iter().any(|line| line.is_verbatim) {
        let below =
            block.lines.iter().skip_while(|line| !line.is_verbatim).skip_while(|line| line.is_verbatim);
        below.map(|line| line.text.as_str()).collect()
    } else {
        // Where the output itself is in sentences, only an empty line can end it.
        let from = match lines.first().is_some_and(|first| is_sentence(first)) {
            true => lines.iter().position(|line| line.is_empty()).unwrap_or(lines.len()),
            false => lines.len().min(1),
        };
        let is_output = |line: &str| {
            let is_like_first =
                line.starts_with(char::is_alphabetic) && line.split(' ').next() == lines[0].split(' ').next();
            is_like_first || input.contains(&line) || described.contains(line.trim().trim_end_matches('.'))
        };
        let end = lines[from..].iter().position(|line| is_sentence(line) && !is_output(line));
        lines.split_off(end.map_or(lines.len(), |end| from + end))
    };
    while lines.pop_if(|last| last.is_empty()).is_some() {}
    (lines, Some(remarks.join("\n").trim().to_owned()).filter(|remarks| !remarks.is_empty()))
}

/// Whether a line reads as running text, rather than as a program's output.
fn is_sentence(line: &str) -> bool {
    let is_closed =
        pattern!(r"[A-Za-z].* .*[\w)\]$][.:!?]$| .*[A-Za-z]{2}[.:!?]$|=.*\d\.$|。").is_match(line.trim());
    let has_grammar =
        pattern!(r"(?i)(^| )(the|is|are|we|you|and|so|can|of|for|if|this|there) .* ").is_match(line);
    is_closed || has_grammar
}

impl Sample {
    pub fn as_text(&self) -> Example {
        let bytes = |text: &String| Value::Bytes(text.clone().into_bytes());
        Example { input: vec![bytes(&self.input)], expected: Some(bytes(&self.output)) }
    }

    /// Reads it as one argument after another, each array after its length. Nothing may be left over.
    pub fn as_call(&self, function: &Signature) -> Option<Example> {
        let whole = |rows_have_lengths| {
            let mut reader = Reader { rest: &self.input, last_int: None, rows_have_lengths };
            let types = function.parameters.iter();
            let input: Option<Vec<_>> = types.map(|it| reader.argument(&it.name, &it.ty)).collect();
            input.filter(|_| reader.rest.trim().is_empty())
        };
        let expected = match &function.returns {
            Type::Array(item) => {
                let row = |text: &str, item| {
                    text.split_whitespace().map(|word| scalar(item, word)).collect::<Option<Vec<_>>>()
                };
                let lines = self.output.lines();
                Value::List(match &**item {
                    Type::String => lines.map(|line| scalar(item, line)).collect::<Option<_>>()?,
                    Type::Array(cell) => {
                        lines.map(|line| row(line, cell).map(Value::List)).collect::<Option<_>>()?
                    }
                    _ => row(&self.output, item)?,
                })
            }
            ty => scalar(ty, self.output.trim())?,
        };
        Some(Example { input: whole(false).or_else(|| whole(true))?, expected: Some(expected) })
    }
}

struct Reader<'a> {
    rest: &'a str,
    /// The argument before, if it is `n`: it may be the next array's length.
    last_int: Option<usize>,
    rows_have_lengths: bool,
}

impl<'a> Reader<'a> {
    fn take(&mut self, ends: fn(char) -> bool) -> Option<&'a str> {
        let rest = self.rest.trim_start();
        let (taken, rest) = rest.split_at(rest.find(ends).unwrap_or(rest.len()));
        self.rest = rest;
        Some(taken).filter(|taken| !taken.is_empty())
    }

    fn length(&mut self) -> Option<usize> {
        self.take(char::is_whitespace)?.parse().ok()
    }

    fn argument(&mut self, name: &str, ty: &Type) -> Option<Value> {
        let known = self.last_int.take().filter(|_| ty.depth() == 1);
        let before = self.rest;
        let value = self.value(ty, None).or_else(|| {
            self.rest = before;
            self.value(ty, Some(known?))
        })?;
        self.last_int = value.as_int().filter(|_| name == "n").and_then(|length| length.try_into().ok());
        Some(value)
    }

    fn value(&mut self, ty: &Type, length: Option<usize>) -> Option<Value> {
        let Type::Array(item) = ty else {
            let ends = if *ty == Type::String { |next| next == '\n' } else { char::is_whitespace };
            return scalar(ty, self.take(ends)?);
        };
        let length = length.or_else(|| self.length()).filter(|&length| length <= self.rest.len())?;
        let columns = if item.depth() == 1 && !self.rows_have_lengths { Some(self.length()?) } else { None };
        (0..length).map(|_| self.value(item, columns)).collect::<Option<_>>().map(Value::List)
    }
}

fn scalar(ty: &Type, text: &str) -> Option<Value> {
    match (ty, text) {
        (Type::Bool, "0" | "1") => Some(Value::Bool(text == "1")),
        _ => ty.admit(Value::Str(text.to_owned())).ok(),
    }
}
