//! What the values of a grid or an array stand for: "1 is a thief", or "a wall is drawn as '#'".

use super::words::words;

/// The one value that the clauses of `prose` tie to `noun`.
pub fn value_for(noun: &str, prose: &[&str]) -> Option<String> {
    let literal = pattern!(r"'.'|\B-\d\b|\b\d\b(?:[^-]|$)");
    let clauses = prose.iter().flat_map(|sentence| pattern!(r", |; | and | while | or ").split(sentence));
    let mut values = Vec::new();
    for clause in clauses.filter(|clause| words(clause).any(|word| word.eq_ignore_ascii_case(noun))) {
        let found = literal
            .find_iter(clause)
            .map(|it| it.as_str().trim_end_matches(|c: char| !c.is_ascii_digit() && c != '\''));
        values.extend(found);
    }
    values.sort_unstable();
    values.dedup();
    match values[..] {
        [only] => Some(only.to_owned()),
        _ => None,
    }
}
