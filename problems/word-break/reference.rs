//! Marks the positions up to which the text can be cut into words.

fn word_break(s: String, word_dict: Vec<String>) -> bool {
    let words: HashSet<_> = word_dict.iter().map(String::as_str).collect();
    let mut reachable = vec![true];
    for end in 1..=s.len() {
        reachable.push((0..end).any(|start| reachable[start] && words.contains(&s[start..end])));
    }
    reachable[s.len()]
}
