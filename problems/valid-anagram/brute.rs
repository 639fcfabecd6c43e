//! Crosses out one letter of `t` for each letter of `s`.

fn is_anagram(s: String, t: String) -> bool {
    let mut used = vec![false; t.len()];
    for letter in s.chars() {
        match t.char_indices().filter(|&(at, other)| other == letter && !used[at]).last() {
            Some((at, _)) => used[at] = true,
            None => return false,
        }
    }
    s.len() == t.len()
}
