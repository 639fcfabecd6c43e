//! Words and sentences of running text.

/// The runs of letters, digits and underscores.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

pub fn has_word(text: &str, name: &str) -> bool {
    words(text).any(|word| word == name)
}

/// Splits a line after each full stop that ends a sentence.
pub fn sentences(line: &str) -> Vec<&str> {
    let (mut found, mut start) = (Vec::new(), 0);
    for stop in pattern!(r#""[^"]*"|'.'|\b(?:i\.e|e\.g|etc)\.|\.\.+|[.?!] +[A-Za-z(]"#).find_iter(line) {
        if stop.as_str().starts_with(['.', '?', '!']) && !stop.as_str().starts_with("..") {
            found.push(&line[start..=stop.start()]);
            start = stop.end() - 1;
        }
    }
    found.push(&line[start..]);
    found.retain(|sentence| sentence.contains(char::is_alphanumeric));
    found
}
