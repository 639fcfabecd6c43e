//! Text for people to read: in messages, in commands, and laid out on a page.

pub mod case;
pub mod diff;
pub mod figure;
pub mod markdown;
mod page;

pub use super::value::readable;
pub use page::{BAD, BOLD, DIM, GOOD, NOTICE, PLAIN, Page, escaped, is_unsafe};

/// The word as a shell needs it.
pub fn quoted(word: &str) -> String {
    let is_plain = |text: &str| {
        !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || "_-./,:+".contains(c))
    };
    let (name, value) = match word.split_once('=') {
        Some((name, value)) if is_plain(name) => (&word[..=name.len()], value),
        _ => ("", word),
    };
    if is_plain(value) { word.to_owned() } else { format!("{name}'{}'", value.replace('\'', r"'\''")) }
}

pub fn capitalized(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

#[cfg(test)]
mod tests {
    use super::quoted;

    #[test]
    fn a_shell_reads_each_word_back_as_it_was() {
        for word in ["n=4", "nums=[1,2]", "s=\"it's $HOME; `x`\"", "my dir/it's Σ.cpp", "s=", "=x"] {
            assert_eq!(shlex::split(&quoted(word)).unwrap(), [word]);
        }
        assert_eq!(quoted("nums=[1,2]"), "nums='[1,2]'");
    }
}
