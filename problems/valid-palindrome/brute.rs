//! Builds the cleaned string, and compares it with its reverse.

fn is_palindrome(s: String) -> bool {
    let cleaned = s.to_lowercase().replace(|symbol| !matches!(symbol, 'a'..='z' | '0'..='9'), "");
    cleaned == cleaned.chars().rev().collect::<String>()
}
