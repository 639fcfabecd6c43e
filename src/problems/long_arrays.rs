//! Takes the long arrays out of a case file, since TOML's parser needs over 150 bytes for each item.

use std::collections::HashMap;

use crate::model::Value;

/// In bytes of text.
const LONG: usize = 64 << 10;
/// How much of an array is left in its place, for an error to quote.
const QUOTED: usize = 40;

/// Each array, by its byte offset in the text that is left.
pub type LongArrays = HashMap<usize, Value>;

/// The text with a string in the place of each long array, and every line where it was. An array that is not also JSON,
/// apart from a last comma, stays.
pub fn take_out(text: String) -> (String, LongArrays) {
    let (mut left, mut arrays) = (String::new(), LongArrays::new());
    let (mut at, mut copied) = (0, 0);
    while let Some(found) = text[at..].find(['#', '"', '\'', '=']).filter(|_| text.len() > LONG) {
        at += found;
        let rest = &text[at..];
        let value = rest[1..].trim_start_matches([' ', '\t']);
        let Some((array, length)) = rest.starts_with('=').then(|| array(value)).flatten() else {
            at += skipped(rest);
            continue;
        };
        let start = text.len() - value.len();
        at = start + length;
        if length >= LONG {
            left += &text[copied..start];
            arrays.insert(left.len(), array);
            let breaks = value[..length].matches('\n').count();
            let quoted: String =
                value.chars().take_while(|&c| c != '\'' && !c.is_control()).take(QUOTED).collect();
            left += &format!("{0}{quoted}…{1}{0}", "'".repeat(3), "\n".repeat(breaks));
            copied = at;
        }
    }
    if arrays.is_empty() { (text, arrays) } else { (left + &text[copied..], arrays) }
}

/// The length of the comment or the string that opens `rest`, or else 1.
fn skipped(rest: &str) -> usize {
    let bytes = rest.as_bytes();
    let quote @ (b'"' | b'\'') = bytes[0] else {
        return if bytes[0] == b'#' { rest.find('\n').unwrap_or(rest.len()) } else { 1 };
    };
    let width = if bytes.starts_with(&[quote; 3]) { 3 } else { 1 };
    let mut at = width;
    while at < bytes.len() && !bytes[at..].starts_with(&bytes[..width]) {
        at += if bytes[at] == b'\\' && quote == b'"' { 2 } else { 1 };
    }
    // A string of several lines may end in quotes of its own.
    let run = bytes.iter().skip(at).take_while(|&&byte| byte == quote).count();
    (at + if width == 3 { run } else { 1 }).min(bytes.len())
}

/// The array that opens `text`, and its length there.
fn array(text: &str) -> Option<(Value, usize)> {
    let (mut rest, mut items) = (text.strip_prefix('[')?.trim_ascii_start(), Vec::new());
    while !rest.starts_with(']') {
        let mut stream = serde_json::Deserializer::from_str(rest).into_iter::<Value>();
        // Doubling would count against a limit on address space.
        if items.len() == items.capacity() {
            items.reserve_exact(items.len() / 8 + 4);
        }
        items.push(stream.next()?.ok()?);
        rest = rest[stream.byte_offset()..].trim_ascii_start();
        if !rest.starts_with(']') {
            rest = rest.strip_prefix(',')?.trim_ascii_start();
        }
    }
    Some((Value::List(items), text.len() - rest.len() + 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_values_are_taken_and_lines_stay() {
        let long = format!("[\n{}]", "[1, \"é]\"],\n".repeat(LONG / 8));
        let kept =
            format!("# a = {}\nb = {1}c = {long}{1}\nd = [1_0]\n", long.replace('\n', ""), "'".repeat(3));
        let text = format!("{kept}e = {{ f = {long} }}\ng = 1\n");
        let (left, arrays) = take_out(text.clone());
        assert!(left.starts_with(&kept) && left.len() < kept.len() + LONG / 4);
        assert_eq!(left.lines().count(), text.lines().count());
        assert_eq!(left.parse::<toml::Table>().unwrap()["g"], 1.into());
        let taken: Vec<_> =
            arrays.iter().map(|(place, array)| (*place, array.as_list().unwrap().len())).collect();
        assert_eq!(taken, [(kept.len() + "e = { f = ".len(), LONG / 8)]);
    }
}
