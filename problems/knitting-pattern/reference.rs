//! Parses the pattern into parts that know their lengths, then goes down to the position.

use std::iter::Peekable;
use std::str::Chars;

struct Part {
    /// A letter, or the opening bracket of `inner`.
    head: char,
    inner: Vec<Part>,
    /// The lengths of one repeat and of all. They stop growing at a value above every position.
    once: u64,
    whole: u64,
}

/// Reads parts up to the end, or up to and including a closing bracket.
fn parse(text: &mut Peekable<Chars>) -> Vec<Part> {
    let mut parts = Vec::new();
    while let Some(head) = text.next().filter(|&head| head != ')') {
        let inner = if head == '(' { parse(text) } else { Vec::new() };
        let once = inner.iter().map(|part| part.whole).reduce(u64::saturating_add).unwrap_or(1);
        let digits: String = std::iter::from_fn(|| text.next_if(char::is_ascii_digit)).collect();
        parts.push(Part { head, inner, once, whole: once.saturating_mul(digits.parse().unwrap_or(1)) });
    }
    parts
}

fn find(parts: &[Part], mut position: u64) -> char {
    for part in parts {
        if position < part.whole {
            return if part.head == '(' { find(&part.inner, position % part.once) } else { part.head };
        }
        position -= part.whole;
    }
    '-'
}

fn stitch_at(pattern: String, position: u64) -> char {
    find(&parse(&mut pattern.chars().peekable()), position)
}
