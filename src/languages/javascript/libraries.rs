//! What a file's words tell of the libraries that it expects.

use std::collections::BTreeSet;

use crate::languages::lexer::{self, Token, bracketed};

/// Whether it reads `{ priority, element }` from a priority queue, as the library's older version gave.
pub fn expects_elements(tokens: &[Token]) -> bool {
    let reads = |at: usize| {
        let (before, rest) = tokens.split_at(at);
        let is_field = before.last().is_some_and(|dot| dot.is("."));
        let is_destructured = || {
            let close = rest.iter().take(16).position(|token| token.is_any("= of ;"));
            before.last().is_some_and(|token| token.is_any("{ ,"))
                && close.is_some_and(|close| rest[close - 1].is("}") && !rest[close].is(";"))
        };
        match rest[0].text {
            "element" => (is_field && !(at > 1 && before[at - 2].is("this"))) || is_destructured(),
            "'element'" | "\"element\"" => true,
            _ => false,
        }
    };
    // Only the older version takes the priority as a second argument.
    let passes_priority = |at: usize| {
        lexer::starts_with(&tokens[at..], &[".", "enqueue", "("])
            && lexer::split_commas(bracketed(tokens, at + 2).0, false).len() == 2
    };
    let reads_priority = ["dequeue", "front", "back"]
        .iter()
        .any(|take| lexer::contains(tokens, &[take, "(", ")", ".", "priority"]));
    // A queue of the file's own `{ priority }` objects is ordered by a function that reads the field.
    let orders_by_priority =
        tokens.windows(4).any(|four| four[0].is("=>") && four[2].is(".") && four[3].is("priority"));
    (reads_priority && !orders_by_priority) || (0..tokens.len()).any(|at| reads(at) || passes_priority(at))
}

/// A class that sites offer and the prelude does not, if the file makes one and never defines it.
pub fn absent_container(tokens: &[Token]) -> Option<&'static str> {
    let is_borrowed = |name: &&str| {
        let is_declared = ["class", "function", "const", "let", "var"]
            .iter()
            .any(|word| lexer::contains(tokens, &[word, name]));
        lexer::contains(tokens, &["new", name]) && !is_declared && !lexer::contains(tokens, &[name, "="])
    };
    ["AvlTree", "BinarySearchTree", "DoublyLinkedList", "EnhancedSet"].into_iter().find(is_borrowed)
}

/// The functions that it calls on `_`, unless `_` is also a variable of its own.
pub fn lodash_calls<'a>(tokens: &[Token<'a>]) -> BTreeSet<&'a str> {
    let is_own =
        |three: &[Token]| three[0].is("_") && !three[1].is_any(". ( from") && !three[2].is("require");
    if tokens.windows(3).any(is_own) {
        return BTreeSet::new();
    }
    let calls = tokens
        .windows(5)
        .filter(|five| !five[0].is(".") && lexer::starts_with(&five[1..], &["_", "."]) && five[4].is("("));
    calls.map(|five| five[3].text).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::languages::javascript::statements::tokenize;

    #[test]
    fn only_a_container_that_the_file_leaves_undefined_is_absent() {
        assert_eq!(absent_container(&tokenize("new AvlTree(f)")), Some("AvlTree"));
        assert_eq!(absent_container(&tokenize("class AvlTree {} new AvlTree(f)")), None);
    }

    #[test]
    fn the_older_priority_queue_is_told_from_the_newer() {
        let older = [
            "q.front()?.element",
            "const { element: [a, b] } = q.dequeue()",
            "q.enqueue([a, b], 3)",
            "q.front().priority",
        ];
        let newer = [
            "for (const element of a) q.enqueue([element, 1])",
            "f(a, element); x = 1",
            "new Q(t => t.priority).front().priority",
        ];
        assert_eq!(older.map(|text| expects_elements(&tokenize(text))), [true; 4]);
        assert_eq!(newer.map(|text| expects_elements(&tokenize(text))), [false; 3]);
    }
}
