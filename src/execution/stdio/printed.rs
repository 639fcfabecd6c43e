//! Reads what a plain program printed as a value of the declared type, in any of the usual styles.

use crate::model::value::{Type, Value, parse};

/// How much of unreadable output is quoted.
const QUOTED_CHARS: usize = 200;

/// What cannot be read becomes a [`Value::Other`] that quotes it. `counted` says that an array's length
/// comes first. Without it, a length is recognised only where it cannot be an item.
pub fn read(bytes: Vec<u8>, ty: &Type, counted: bool) -> Value {
    let text = match String::from_utf8(bytes) {
        Ok(text) => text,
        Err(error) => return Value::Bytes(error.into_bytes()),
    };
    let text = text.trim_start_matches('\u{feff}');
    let value = match ty {
        Type::Void => Some(Value::Null),
        Type::String => Some(Value::Str(text.trim_end_matches(['\r', '\n']).replace("\r\n", "\n"))),
        Type::Char if text.trim().is_empty() => scalar(text.trim_end_matches(['\r', '\n']), ty),
        _ if ty.is_sequence() => in_brackets(text, ty).or_else(|| sequence(text, ty, counted)),
        _ => scalar(text.trim(), ty),
    };
    value.unwrap_or_else(|| unreadable(text.trim()))
}

fn unreadable(text: &str) -> Value {
    let shown: String = text.chars().take(QUOTED_CHARS).collect();
    let more = if shown.len() < text.len() { "..." } else { "" };
    Value::Other(if text.is_empty() { "no output".to_owned() } else { format!("the output {shown:?}{more}") })
}

fn scalar(token: &str, ty: &Type) -> Option<Value> {
    let is_one_of = |words: &[&str]| words.iter().any(|word| token.eq_ignore_ascii_case(word));
    match ty {
        Type::Double => token.parse().ok().map(Value::Double),
        Type::Bool if is_one_of(&["true", "1", "yes"]) => Some(Value::Bool(true)),
        Type::Bool => is_one_of(&["false", "0", "no"]).then_some(Value::Bool(false)),
        Type::Char => (token.chars().count() == 1).then(|| Value::Str(token.to_owned())),
        Type::String => Some(Value::Str(token.to_owned())),
        Type::TreeNode if is_one_of(&["null", "none", "nil"]) => Some(Value::Null),
        _ => token.parse().ok().map(Value::Int),
    }
}

/// The sites' notation, or a flat list as Java and Go print one: `[a, b]`, `[1 2]`.
fn in_brackets(text: &str, ty: &Type) -> Option<Value> {
    let inside = text.trim().strip_prefix('[')?.strip_suffix(']')?;
    let in_notation = parse(text).ok().and_then(|value| ty.admit(value).ok());
    in_notation.or_else(|| {
        let is_flat = !ty.item().is_some_and(Type::is_sequence);
        is_flat.then(|| items(inside.split([',', ' ']).filter(|token| !token.is_empty()), ty))?
    })
}

fn sequence(text: &str, ty: &Type, counted: bool) -> Option<Value> {
    if counted {
        return after_count(text, ty);
    }
    let lines: Vec<&str> = text.lines().collect();
    if let Some(row_type) = ty.item().filter(|item| item.is_sequence()) {
        // Deeper arrays have no plain form.
        let is_flat = !row_type.item().is_some_and(Type::is_sequence);
        let row =
            |line: &&str| in_brackets(line, row_type).or_else(|| is_flat.then(|| line_of(line, row_type))?);
        return lines.iter().map(row).collect::<Option<_>>().map(Value::List);
    }
    let lines = &lines[..lines.iter().rposition(|line| !line.trim().is_empty()).map_or(0, |last| last + 1)];
    let surely_counted = match lines {
        [count, line] if count.split_whitespace().count() == 1 && tokens(line, ty).count() > 1 => {
            after_count(text, ty)
        }
        _ => None,
    };
    surely_counted.or_else(|| match (lines, ty.item()) {
        ([_, _, ..], Some(Type::String)) => items(lines.iter().map(|line| line.trim_end()), ty),
        _ => line_of(text, ty),
    })
}

/// `None` unless the first token is the number of the items that follow.
fn after_count(text: &str, ty: &Type) -> Option<Value> {
    let text = text.trim_start();
    let (count, rest) = text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()));
    let rest = rest.trim_start_matches([' ', '\t', '\r']);
    let rest = rest.strip_prefix('\n').unwrap_or(rest);
    let count: usize = count.parse().ok()?;
    let by_line = || items(rest.lines().take(count.saturating_add(1)).map(str::trim_end), ty);
    let readings = match ty.item() {
        Some(item) if item.is_sequence() => [sequence(rest, ty, false), sequence(rest.trim_end(), ty, false)],
        _ => [line_of(rest, ty), by_line()],
    };
    readings.into_iter().flatten().find(|value| value.as_list().is_some_and(|items| items.len() == count))
}

fn line_of(line: &str, ty: &Type) -> Option<Value> {
    items(tokens(line, ty), ty)
}

/// Commas part numbers too, and characters need nothing between them.
fn tokens<'a>(text: &'a str, ty: &Type) -> impl Iterator<Item = &'a str> {
    let (is_char, is_string) = (ty.item() == Some(&Type::Char), ty.item() == Some(&Type::String));
    let words = text.split(move |c: char| c.is_whitespace() || (c == ',' && !is_char && !is_string));
    words.flat_map(move |word| word.split_inclusive(move |_| is_char))
}

fn items<'a>(tokens: impl Iterator<Item = &'a str>, ty: &Type) -> Option<Value> {
    let list =
        Value::List(tokens.map(|token| scalar(token, ty.item().unwrap_or(ty))).collect::<Option<_>>()?);
    if *ty == Type::TreeNode { ty.admit(list).ok() } else { Some(list) }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn shown(ty: &str, text: &str, counted: bool) -> String {
        read(text.into(), &ty.parse().unwrap(), counted).to_string()
    }

    #[test]
    fn the_usual_styles_are_read() {
        for (ty, text, meant) in [
            ("int", " -3\r\n", "-3"),
            ("double", "2\n", "2.0"),
            ("bool", "YES\n", "true"),
            ("bool", "False", "false"),
            ("char", " \n", r#"" ""#),
            ("string", " a b\r\n", r#"" a b""#),
            ("int[]", "1 2 3 \n\n", "[1,2,3]"),
            ("int[]", "1\n2\n", "[1,2]"),
            ("int[]", "2\n7 8\n", "[7,8]"),
            ("int[]", "2\n7\n8\n", "[2,7,8]"),
            ("int[]", "[1, 2]\n", "[1,2]"),
            ("int[]", "[1 2]\n", "[1,2]"),
            ("int[]", "\n", "[]"),
            ("int[][]", "1\n1 1\n", "[[1],[1,1]]"),
            ("int[][]", "\n[1, 2]\n", "[[],[1,2]]"),
            ("char[][]", "a,\nc d\n", r#"[["a",","],["c","d"]]"#),
            ("string[]", "a b\nc\n", r#"["a b","c"]"#),
            ("string[]", "1\n2\n", r#"["1","2"]"#),
            ("string[]", "['a', 'b']", r#"["a","b"]"#),
            ("TreeNode", "1 None 2 null\n", "[1,null,2]"),
        ] {
            assert_eq!(shown(ty, text, false), meant, "{ty} from {text:?}");
        }
    }

    #[test]
    fn a_promised_count_is_required_and_dropped() {
        for (ty, text, meant) in [
            ("int[]", "0\n", "[]"),
            ("int[]", "1\n5\n", "[5]"),
            ("int[]", "2 7 8\n", "[7,8]"),
            ("int[][]", "1\n1 1\n", "[[1,1]]"),
            ("string[]", "1\na b\n", r#"["a b"]"#),
            ("int[][]", "0\n\n", "[]"),
            ("int[]", "7 8\n", r#"<the output "7 8">"#),
        ] {
            assert_eq!(shown(ty, text, true), meant, "{ty} from {text:?}");
        }
    }

    #[test]
    fn what_cannot_be_read_is_quoted() {
        assert_eq!(shown("int", "answer: 3\n", false), r#"<the output "answer: 3">"#);
        assert_eq!(shown("int", "3\n4\n", false), r#"<the output "3\n4">"#);
        assert_eq!(shown("int", "", false), "<no output>");
    }

    proptest! {
        #![proptest_config(crate::model::testing::seeded(256))]

        #[test]
        fn numbers_printed_with_or_without_a_count_come_back(numbers: Vec<i64>, counted: bool) {
            let count = if counted { format!("{}\n", numbers.len()) } else { String::new() };
            let text = numbers.iter().fold(count, |text, number| format!("{text}{number} "));
            let meant = Value::List(numbers.into_iter().map(Value::Int).collect());
            prop_assert_eq!(read(text.into(), &Type::array(Type::Long), counted), meant);
        }

        #[test]
        fn no_text_causes_a_panic(text in "[\\[\\]0-2, \n\"'aé-]{0,20}", counted: bool) {
            for ty in ["char", "char[][]", "string[]", "int[][][]", "TreeNode[]"] {
                shown(ty, &text, counted);
            }
        }
    }
}
