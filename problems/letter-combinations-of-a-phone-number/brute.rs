//! Counts through the strings as a number with a base for each digit.

/// The digit of each letter from a to z.
const DIGITS: &str = "22233344455566677778889999";

fn letter_combinations(digits: String) -> Vec<String> {
    let key = |digit: char| {
        ('a'..='z').zip(DIGITS.chars()).filter(|pair| pair.1 == digit).map(|pair| pair.0).collect()
    };
    let keys: Vec<Vec<char>> = digits.chars().map(key).collect();
    let spell = |mut code: usize| {
        let mut text = String::new();
        for key in &keys {
            text.push(key[code % key.len()]);
            code /= key.len();
        }
        text
    };
    (0..keys.iter().map(Vec::len).product()).map(spell).collect()
}
