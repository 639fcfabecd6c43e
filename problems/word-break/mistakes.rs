//! The usual mistakes.

/// Always takes the first of `words` that fits.
fn greedy(mut rest: &str, words: &[String]) -> bool {
    while let Some(after) = words.iter().find_map(|word| rest.strip_prefix(word.as_str())) {
        rest = after;
    }
    rest.is_empty()
}

fn longest_first(s: String, mut word_dict: Vec<String>) -> bool {
    word_dict.sort_by_key(|word| Reverse(word.len()));
    greedy(&s, &word_dict)
}

fn shortest_first(s: String, mut word_dict: Vec<String>) -> bool {
    word_dict.sort_by_key(String::len);
    greedy(&s, &word_dict)
}

fn starts_anywhere(s: String, word_dict: Vec<String>) -> bool {
    word_dict.iter().any(|word| s.ends_with(word))
}

fn last_word_decides(s: String, word_dict: Vec<String>) -> bool {
    let mut reachable = vec![true];
    for end in 1..=s.len() {
        let last = word_dict.iter().rfind(|word| s[..end].ends_with(*word));
        reachable.push(last.is_some_and(|word| reachable[end - word.len()]));
    }
    reachable[s.len()]
}
