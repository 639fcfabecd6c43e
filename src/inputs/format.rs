//! How the stdin of a contest problem is laid out, so that its inputs can be made from constraints as a function's are.

use std::fmt::Write;

use crate::model::{Input, Interface, Parameter, Signature, Type, Value};

/// The lines of an input, from entries such as `n, m`, `a: long[n]` and `edges[m][2]`.
#[derive(Debug, Clone)]
pub struct InputFormat {
    lines: Vec<Vec<Field>>,
}

#[derive(Debug, Clone)]
enum Field {
    /// A number that is always the same, as the count of test cases may be.
    Literal(i64),
    /// With the length of each array level, as it was written.
    Named(Parameter, Vec<String>),
}

/// The entry at `line` cannot be read.
#[derive(Debug)]
pub struct FormatError {
    pub line: usize,
    pub message: String,
}

impl InputFormat {
    pub fn parse(entries: &[&str]) -> Result<Self, FormatError> {
        let mut format = Self { lines: Vec::new() };
        for (line, entry) in entries.iter().enumerate() {
            format.lines.push(Vec::new());
            for text in entry.split(',') {
                let field = format.field(text.trim()).map_err(|message| FormatError { line, message })?;
                format.lines[line].push(field);
            }
            let is_block = |field: &Field| matches!(field, Field::Named(it, _) if takes_lines(&it.ty));
            if format.lines[line].len() > 1 && format.lines[line].iter().any(is_block) {
                return Err(FormatError {
                    line,
                    message: "rows take a line each, so give them an entry of their own".to_owned(),
                });
            }
        }
        Ok(format)
    }

    fn field(&self, text: &str) -> Result<Field, String> {
        const FORMS: &str = "write a name, with a type and lengths if it needs them: `n`, `s: string`, `a: long[n]`, `edges[m][2]`";
        if let Ok(number) = text.parse() {
            return Ok(Field::Literal(number));
        }
        let (head, levels) = text.split_at(text.find('[').unwrap_or(text.len()));
        let (name, ty) = head.split_once(':').unwrap_or((head, "int"));
        let (name, ty) = (name.trim(), ty.parse::<Type>()?);
        let lengths: Option<Vec<_>> = levels
            .split_inclusive(']')
            .map(|level| Some(level.strip_prefix('[')?.strip_suffix(']')?.trim().to_owned()))
            .collect();
        let is_name = name.starts_with(char::is_alphabetic)
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        let lengths = lengths.filter(|_| is_name).ok_or(FORMS)?;
        if !matches!(ty, Type::Int | Type::Long | Type::Double | Type::Char | Type::String)
            || lengths.len() > 2
        {
            return Err("a field is an int, long, double, char or string, or up to two array levels of one"
                .to_owned());
        } else if self.parameters().any(|(known, _)| known.name == name) {
            return Err(format!("`{name}` is named twice; rename one"));
        }
        let is_known = |name: &str| {
            self.parameters().any(|(it, _)| it.name == name && matches!(it.ty, Type::Int | Type::Long))
        };
        if let Some(bad) = lengths.iter().find(|it| length(it, &|name| is_known(name).then_some(1)).is_none())
        {
            return Err(format!(
                "`[{bad}]` is no length; write a number or an earlier name, as in `[3]`, `[n]`, `[n - 1]` or `[2 * n]`"
            ));
        }
        let ty = lengths.iter().fold(ty, |ty, _| Type::array(ty));
        Ok(Field::Named(Parameter { name: name.to_owned(), ty }, lengths))
    }

    fn parameters(&self) -> impl Iterator<Item = (&Parameter, &[String])> {
        self.lines.iter().flatten().filter_map(|field| match field {
            Field::Named(parameter, lengths) => Some((parameter, &lengths[..])),
            Field::Literal(_) => None,
        })
    }

    /// The function whose arguments the fields are, for constraints to speak of.
    pub fn interface(&self) -> Interface {
        let parameters = self.parameters().map(|(parameter, _)| parameter.clone()).collect();
        Interface::Function(Signature::new("input", parameters, Type::String))
    }

    /// The constraints that the lengths stand for.
    pub fn constraints(&self) -> Vec<String> {
        let lines = self.parameters().flat_map(|(Parameter { name, .. }, lengths)| {
            lengths
                .iter()
                .zip(["", "[i]"])
                .map(move |(length, index)| format!("{name}{index}.length == {length}"))
        });
        lines.collect()
    }

    /// Whether it fixes a number that the statement's samples may vary.
    pub fn has_literal(&self) -> bool {
        self.lines.iter().flatten().any(|field| matches!(field, Field::Literal(_)))
    }

    pub fn write(&self, values: &[Value]) -> Vec<u8> {
        let (mut text, mut values) = (String::new(), values.iter());
        for line in &self.lines {
            let mut is_ended = false;
            for (at, field) in line.iter().enumerate() {
                text.push_str(if at > 0 { " " } else { "" });
                match (field, if let Field::Named(..) = field { values.next() } else { None }) {
                    (Field::Named(it, _), Some(Value::List(rows))) if takes_lines(&it.ty) => {
                        for row in rows {
                            write(&mut text, it.ty.innermost(), row);
                            text.push('\n');
                        }
                        is_ended = true;
                    }
                    (Field::Named(it, _), value) => {
                        write(&mut text, it.ty.innermost(), value.unwrap_or(&Value::Null))
                    }
                    (Field::Literal(number), _) => text.push_str(&number.to_string()),
                }
            }
            text.push_str(if is_ended { "" } else { "\n" });
        }
        text.into_bytes()
    }

    /// The reverse of [`Self::write`]. None unless each line has the words that it would write there.
    pub fn read(&self, bytes: &[u8]) -> Option<Input> {
        let text = std::str::from_utf8(bytes).ok()?;
        let (mut words, mut values) = (text.split_whitespace(), Input::new());
        for field in self.lines.iter().flatten() {
            match field {
                Field::Literal(number) => (words.next()?.parse() == Ok(*number)).then_some(())?,
                Field::Named(parameter, lengths) => {
                    let number = |name: &str| {
                        values.get(self.parameters().position(|(it, _)| it.name == name)?)?.as_int()
                    };
                    let lengths: Vec<_> = lengths
                        .iter()
                        .map(|it| length(it, &number)?.try_into().ok())
                        .collect::<Option<_>>()?;
                    // No length can be above that of the text, and a false one must not be allocated.
                    lengths.iter().all(|&it| it <= text.len()).then_some(())?;
                    values.push(read(&mut words, parameter.ty.innermost(), &lengths)?);
                }
            }
        }
        let counts = |text: &str| {
            Vec::from_iter(text.lines().map(|line| line.split_whitespace().count()).filter(|&it| it > 0))
        };
        (counts(text) == counts(&String::from_utf8_lossy(&self.write(&values)))).then_some(values)
    }
}

fn takes_lines(ty: &Type) -> bool {
    ty.depth() == 2 || ty.item() == Some(&Type::String)
}

/// The value of a sum of products, such as `2 * n - 1`.
fn length(text: &str, number: &dyn Fn(&str) -> Option<i64>) -> Option<i64> {
    if let Some(at) = text.rfind(['+', '-']).or_else(|| text.rfind('*')) {
        let (left, right) = (length(&text[..at], number)?, length(&text[at + 1..], number)?);
        return match &text[at..=at] {
            "+" => left.checked_add(right),
            "-" => left.checked_sub(right),
            _ => left.checked_mul(right),
        };
    }
    text.trim().parse().ok().or_else(|| number(text.trim()))
}

fn write(text: &mut String, ty: &Type, value: &Value) {
    match value {
        Value::Str(word) => text.push_str(word),
        Value::List(items) => {
            for (at, item) in items.iter().enumerate() {
                text.push_str(if at > 0 && *ty != Type::Char { " " } else { "" });
                write(text, ty, item);
            }
        }
        Value::Double(number) => _ = write!(text, "{number}"),
        other => _ = write!(text, "{other}"),
    }
}

fn read(words: &mut std::str::SplitWhitespace, ty: &Type, lengths: &[usize]) -> Option<Value> {
    match lengths {
        [] => ty.admit(Value::Str(words.next()?.to_owned())).ok(),
        &[count] if count > 0 && *ty == Type::Char => {
            let row: Vec<_> = words.next()?.chars().map(|c| Value::Str(c.into())).collect();
            (row.len() == count).then_some(Value::List(row))
        }
        [count, inner @ ..] => {
            (0..*count).map(|_| read(words, ty, inner)).collect::<Option<_>>().map(Value::List)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_input_is_read_as_it_is_written_and_in_no_other_layout() {
        let entries =
            ["1", "n, x: double", "a: long[2 * n]", "edges[n - 1][2]", "grid: char[n][3]", "s: string[n]"];
        let (format, text) =
            (InputFormat::parse(&entries).unwrap(), "1\n2 0.5\n1 2 3 -4\n1 2\n.#.\n###\nab\nc\n");
        let values = format.read(text.as_bytes()).unwrap();
        assert_eq!(Value::List(values[..4].to_vec()).to_string(), "[2,0.5,[1,2,3,-4],[[1,2]]]");
        assert_eq!(format.write(&values), text.as_bytes());
        assert_eq!(
            format.constraints()[..3],
            ["a.length == 2 * n", "edges.length == n - 1", "edges[i].length == 2"]
        );
        for (old, new) in [("2 0.5", "2\n0.5"), ("2 0.5", "99999999 0.5"), ("c\n", "c\nd\n"), (".#.", ".#")] {
            assert_eq!(format.read(text.replace(old, new).as_bytes()), None, "{new}");
        }
    }

    #[test]
    fn a_bad_entry_is_named() {
        for (entry, said) in [
            ("a[m]", "no length"),
            ("a[]", "no length"),
            ("n", "twice"),
            ("a b", "write a name"),
            ("k, e[n][2]", "of their own"),
            ("t: TreeNode", "a field is"),
        ] {
            let error = InputFormat::parse(&["n", entry]).unwrap_err();
            assert!(error.line == 1 && error.message.contains(said), "{entry}: {error:?}");
        }
    }
}
