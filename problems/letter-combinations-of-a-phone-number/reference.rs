//! Extends every prefix by each letter of the next key.

const KEYS: [&str; 8] = ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];

fn letter_combinations(digits: String) -> Vec<String> {
    digits.bytes().fold(vec![String::new()], |prefixes, digit| {
        let key = KEYS[usize::from(digit - b'2')];
        prefixes
            .iter()
            .flat_map(|prefix| key.chars().map(move |letter| format!("{prefix}{letter}")))
            .collect()
    })
}
