//! Tries every word at the front, and remembers nothing.

fn word_break(s: String, word_dict: Vec<String>) -> bool {
    splits(&s, &word_dict)
}

fn splits(rest: &str, words: &[String]) -> bool {
    rest.is_empty()
        || words.iter().filter_map(|word| rest.strip_prefix(word.as_str())).any(|rest| splits(rest, words))
}
