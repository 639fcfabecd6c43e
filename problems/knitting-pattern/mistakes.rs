//! The usual mistakes, each as one departure from the same descent.

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    ReadsOneDigit,
    CountsFromOne,
    RepeatsAllTheLetters,
    WrapsPastTheEnd,
    LengthOverflows,
}

enum Body {
    Letter(char),
    Parts(Vec<Part>),
}

/// A body, the length of one repeat of it, and the length of all.
type Part = (Body, i64, i64);

fn part(body: Body, count: i64, slip: Slip) -> Part {
    let wraps = slip == Slip::LengthOverflows;
    let once = match &body {
        Body::Letter(_) => 1,
        Body::Parts(parts) => parts
            .iter()
            .map(|part| part.2)
            .fold(0, if wraps { i64::wrapping_add } else { i64::saturating_add }),
    };
    (body, once, if wraps { once.wrapping_mul(count) } else { once.saturating_mul(count) })
}

fn parse(rest: &mut &str, slip: Slip) -> Vec<Part> {
    let (mut parts, mut bare_letters) = (Vec::new(), 0);
    while let Some(head) = rest.chars().next() {
        *rest = &rest[1..];
        let mut body = match head {
            ')' => break,
            '(' => Body::Parts(parse(rest, slip)),
            letter => Body::Letter(letter),
        };
        let digits = &rest[..rest.bytes().take_while(u8::is_ascii_digit).count()];
        *rest = &rest[digits.len()..];
        if slip == Slip::RepeatsAllTheLetters && head != '(' && !digits.is_empty() {
            parts.push(part(body, 1, slip));
            body = Body::Parts(parts.split_off(parts.len() - 1 - bare_letters));
        }
        bare_letters = if head != '(' && digits.is_empty() { bare_letters + 1 } else { 0 };
        let read = if slip == Slip::ReadsOneDigit { digits.get(..1).unwrap_or("") } else { digits };
        parts.push(part(body, read.parse().unwrap_or(1), slip));
    }
    parts
}

fn find(parts: &[Part], mut position: i64) -> char {
    for (body, once, whole) in parts {
        match body {
            _ if position >= *whole => position = position.wrapping_sub(*whole),
            Body::Letter(letter) => return *letter,
            Body::Parts(inner) => return find(inner, position.checked_rem(*once).unwrap_or(0)),
        }
    }
    '-'
}

fn solve(mut pattern: &str, position: i64, slip: Slip) -> char {
    let parts = parse(&mut pattern, slip);
    match slip {
        Slip::CountsFromOne => find(&parts, position - 1),
        Slip::WrapsPastTheEnd => find(&[part(Body::Parts(parts), i64::MAX, slip)], position),
        _ => find(&parts, position),
    }
}

fn reads_one_digit(pattern: String, position: i64) -> char {
    solve(&pattern, position, Slip::ReadsOneDigit)
}

fn counts_from_one(pattern: String, position: i64) -> char {
    solve(&pattern, position, Slip::CountsFromOne)
}

fn repeats_all_the_letters(pattern: String, position: i64) -> char {
    solve(&pattern, position, Slip::RepeatsAllTheLetters)
}

fn wraps_past_the_end(pattern: String, position: i64) -> char {
    solve(&pattern, position, Slip::WrapsPastTheEnd)
}

fn length_overflows(pattern: String, position: i64) -> char {
    solve(&pattern, position, Slip::LengthOverflows)
}
