//! The usual mistakes.

fn mirrors(s: &str, counts: fn(&u8) -> bool, same: fn(&u8, &u8) -> bool) -> bool {
    let kept: Vec<_> = s.bytes().filter(counts).collect();
    kept.iter().zip(kept.iter().rev()).all(|(first, last)| same(first, last))
}

fn minds_the_case(s: String) -> bool {
    mirrors(&s, u8::is_ascii_alphanumeric, u8::eq)
}

fn drops_digits(s: String) -> bool {
    mirrors(&s, u8::is_ascii_alphabetic, u8::eq_ignore_ascii_case)
}

fn skips_only_spaces(s: String) -> bool {
    mirrors(&s, |&code| code != b' ', u8::eq_ignore_ascii_case)
}

fn keeps_underscores(s: String) -> bool {
    mirrors(&s, |&code| code == b'_' || code.is_ascii_alphanumeric(), u8::eq_ignore_ascii_case)
}

fn folds_by_distance(s: String) -> bool {
    mirrors(&s, u8::is_ascii_alphanumeric, |first, last| matches!(first.abs_diff(*last), 0 | 32))
}

fn copies_the_middle(s: String) -> bool {
    let mut rest: String = s.to_lowercase().chars().filter(char::is_ascii_alphanumeric).collect();
    while rest.len() > 1 {
        if rest.chars().next() != rest.chars().last() {
            return false;
        }
        rest = rest[1..rest.len() - 1].chars().collect();
    }
    true
}
