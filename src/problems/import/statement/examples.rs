//! The examples of a function or a class: `Input: n = 5` with `Output: 3`, or `n = 5return = 3`.

use super::sections::{Block, Part, Sections};
use crate::model::{Value, value};

/// An example as it is written, before any type is known.
#[derive(Debug, Clone)]
pub struct Written {
    /// Counting all the statement's examples, from 1.
    pub number: usize,
    /// Whether it is laid out as a call, rather than as lines of stdin.
    pub is_call: bool,
    pub arguments: Vec<(Option<String>, Value)>,
    /// None where the output is not in the notation, as a string without its quotes is not.
    pub answer: Option<Value>,
    /// The output's text, or what follows its value.
    pub rest: String,
    /// The first line of the output, whole.
    pub output: String,
    pub explanation: Option<String>,
}

#[derive(Default)]
pub struct Examples {
    pub written: Vec<Written>,
    /// How many the statement has, read or not.
    pub count: usize,
}

impl Written {
    /// The names of a class's calls and their arguments, if it has that form.
    pub fn calls(&self) -> Option<Vec<(&str, &[Value])>> {
        let [(label, Value::List(names)), (_, Value::List(arguments))] = &self.arguments[..] else {
            return None;
        };
        let results = self.answer.as_ref()?.as_list()?;
        let calls = names.iter().zip(arguments).map(|(name, given)| Some((name.as_str()?, given.as_list()?)));
        let is_class =
            names.len() == arguments.len() && (label.is_none() || results.first() == Some(&Value::Null));
        calls.collect::<Option<Vec<_>>>().filter(|calls| is_class && !calls.is_empty())
    }

    /// The argument of exactly this name.
    pub fn argument(&self, name: &str) -> Option<&Value> {
        self.arguments.iter().find(|(own, _)| own.as_deref() == Some(name)).map(|(_, value)| value)
    }

    /// Whether it has an argument of this name, in any spelling.
    pub fn gives(&self, name: &str) -> bool {
        self.arguments.iter().flat_map(|(own, _)| own).any(|own| value::same_name(own, name))
    }

    pub fn is_named(&self) -> bool {
        self.arguments.iter().all(|(name, _)| name.is_some())
    }
}

pub fn read(sections: &Sections) -> Examples {
    let mut examples = Examples::default();
    for (at, block) in sections.blocks.iter().enumerate() {
        let next = |ahead: usize, part: Part| sections.at(at + ahead, part);
        let number = examples.count + 1;
        let (written, is_surely_one, ahead) = match (block.part, next(1, Part::Output)) {
            (Part::Input, Some(output)) => (labelled(number, block, output), block.is_sample, 2),
            (Part::Example, Some(output)) => (labelled(number, block, output), true, 2),
            (Part::Input, None) => (None, block.is_sample, 1),
            (Part::Example, None) if next(1, Part::Input).is_none() => {
                (run_together(number, &block.text()), block.heading.contains(char::is_numeric), 1)
            }
            _ => continue,
        };
        examples.count += usize::from(is_surely_one || written.is_some());
        examples.written.extend(written.map(|mut written| {
            let explanation = next(ahead, Part::Explanation).map(Block::text).or(written.explanation);
            written.explanation = explanation.filter(|text| !text.is_empty());
            written
        }));
    }
    examples
}

/// Whether an input or output holds only values. It is then an example's, though no heading may say so.
pub fn is_values(block: &Block) -> bool {
    block.is_format() && arguments(&block.text()).1.trim_matches([' ', '\n', '.', ',', ';']).is_empty()
}

fn labelled(number: usize, input: &Block, output: &Block) -> Option<Written> {
    let is_inline = input.is_inline;
    let (input, output) = (input.text(), output.text());
    let (arguments, rest) = arguments(&input);
    // Words or a drawing below explain the input; anything else is a part of it that was not read.
    let is_whole = rest.trim_matches([' ', '\n', '.', ',', ';']).is_empty()
        || pattern!(r"^[ .]*\n(\s*[A-Z(][^=\n]* [^=\n]*(\n|$)|\n[^=]*$)").is_match(rest);
    if arguments.is_empty() || !is_whole {
        return None;
    }
    let unnamed = pattern!(r"^\w+ = ").replace(&output, "");
    let (answer, rest) = match literal(&unnamed) {
        Some((answer, rest)) if !rest.starts_with(char::is_alphanumeric) => (Some(answer), rest),
        _ => (None, output.as_str()),
    };
    let (rest, below) = rest.split_once('\n').unwrap_or((rest, ""));
    let rest = rest.trim().trim_end_matches('.').to_owned();
    let is_call = is_inline
        || arguments
            .iter()
            .any(|(name, value)| name.is_some() || matches!(value, Value::List(_) | Value::Str(_)));
    let output = output.lines().next().unwrap_or_default().trim().trim_end_matches('.').to_owned();
    Some(Written {
        number,
        is_call,
        arguments,
        answer,
        rest,
        output,
        explanation: Some(below.trim().to_owned()),
    })
}

fn run_together(number: usize, text: &str) -> Option<Written> {
    let text = pattern!(r"^For\s+").replace(text, "");
    let text = pattern!(r"the output should be\s+\w+\([^)]*\)\s*=").replace(&text, "return =");
    let (mut arguments, rest) = arguments(&text);
    let (name, answer) = arguments.pop()?;
    let written = Written {
        number,
        is_call: true,
        arguments,
        output: answer.to_string(),
        answer: Some(answer),
        rest: String::new(),
        explanation: Some(rest.trim_start_matches('.').trim().to_owned()),
    };
    (is_answer(&name?) && written.is_named() && !written.arguments.is_empty()).then_some(written)
}

fn is_answer(name: &str) -> bool {
    ["return", "returns", "output", "expected", "answer", "result"].contains(&name.to_lowercase().as_str())
}

/// The values at the start of `text`, named or not, and what follows them.
fn arguments(mut text: &str) -> (Vec<(Option<String>, Value)>, &str) {
    let mut found = Vec::new();
    loop {
        let mut rest = text.trim_start_matches([' ', '\t', '\n', ',', ';']);
        rest = rest.strip_prefix("and ").unwrap_or(rest);
        let name = pattern!(r"^([A-Za-z_]\w*)(?:\[\w*\])*\s*[=:]\s*").captures(rest);
        let Some((value, rest)) = literal(&rest[name.as_ref().map_or(0, |name| name[0].len())..]) else {
            return (found, text);
        };
        // Among named values, a bare one is the start of a sentence or of a formula.
        if name.is_none() && matches!(found.last(), Some((Some(_), _))) {
            return (found, text);
        }
        let name = name.map(|name| name[1].to_owned());
        let is_last = name.as_deref() == Some("return");
        found.push((name, value));
        text = rest;
        if is_last {
            return (found, text);
        }
    }
}

/// The value at the start of `text`, and what follows it.
fn literal(text: &str) -> Option<(Value, &str)> {
    let length = match text.chars().next()? {
        '[' | '"' | '\'' | '“' | '‘' => enclosed_length(text)?,
        _ => pattern!(r"^(?:-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?|[Tt]rue|[Ff]alse|null|None)").find(text)?.end(),
    };
    let (written, rest) = text.split_at(length);
    // JSON would round an integer that is too wide to a double.
    let is_too_wide =
        pattern!(r"(?:^|[\[, ])-?\d{20,}(?:$|[\], ])").is_match(written) && !written.contains('"');
    Some((value::parse(written).ok().filter(|_| !is_too_wide)?, rest))
}

fn enclosed_length(text: &str) -> Option<usize> {
    let (mut depth, mut closer, mut is_escaped) = (0_usize, None, false);
    for (at, next) in text.char_indices() {
        match (closer, next) {
            (Some(_), _) if is_escaped => is_escaped = false,
            (Some(_), '\\') => is_escaped = true,
            (Some(end), _) if next == end => closer = None,
            (None, '"' | '\'') => closer = Some(next),
            (None, '“') => closer = Some('”'),
            (None, '‘') => closer = Some('’'),
            (None, '[') => depth += 1,
            (None, ']') => depth = depth.checked_sub(1)?,
            _ => {}
        }
        if depth == 0 && closer.is_none() {
            return Some(at + next.len_utf8());
        }
    }
    None
}
