//! The numbers on which code tends to slip: those that a text mentions, and those that are special in arithmetic.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::choices::Choices;
use crate::inputs::constraint::shape::is_prime;
use crate::inputs::generate::{Pool, Random};

/// Smaller numbers are met by chance anyway.
const LEAST_MENTIONED: i64 = 3;
const MAX_MENTIONED: usize = 64;
/// Where the common types end, and where floats stop holding every integer.
const TYPE_LIMITS: [u32; 9] = [7, 8, 15, 16, 24, 31, 32, 53, 63];

/// The numbers in a statement or a program, sorted. It reads `1e9`, `2 * 10^5`, `10**9 + 7`, `1 << 20` and `0x3f`.
pub fn mentioned(text: &str) -> Vec<i64> {
    static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
        let pattern = r"\b(?:0[xX]([0-9a-fA-F]+)|(?:(\d+) ?\* ?)?(\d+(?:[_']\d+|,\d{3}\b)*)[lLuU]*(?: ?([eE]|\^|\*\*|<<) ?(\d+)(?:\)? ?([+-]) ?(\d+))?)?)";
        Regex::new(pattern).expect("the pattern is valid")
    });
    let read = |found: regex_lite::Captures| {
        let part = |at| found.get(at)?.as_str().replace(['_', '\'', ','], "").parse::<i64>().ok();
        if let Some(digits) = found.get(1) {
            return i64::from_str_radix(digits.as_str(), 16).ok();
        }
        let (base, exponent) = (part(3)?, part(5).and_then(|it| u32::try_from(it).ok()));
        let power = match found.get(4).map(|sign| sign.as_str()) {
            None => base,
            Some("e" | "E") => base.checked_mul(10_i64.checked_pow(exponent?)?)?,
            Some("<<") => base.checked_mul(2_i64.checked_pow(exponent?)?)?,
            Some(_) => base.checked_pow(exponent?)?,
        };
        let sign = if found.get(6).is_some_and(|sign| sign.as_str() == "-") { -1 } else { 1 };
        power.checked_mul(part(2).unwrap_or(1))?.checked_add(sign * part(7).unwrap_or(0))
    };
    let mut numbers: Vec<_> = NUMBER.captures_iter(text).filter_map(read).collect();
    numbers.retain(|&number| number >= LEAST_MENTIONED);
    numbers.sort_unstable();
    numbers.dedup();
    numbers.split_off(numbers.len().saturating_sub(MAX_MENTIONED))
}

/// One of `mentioned`, a neighbour of it, or a number that leads to it in one step.
pub fn near_mentioned(choices: &mut Choices, pool: &Pool, mentioned: &[i64]) -> i64 {
    let span = pool.span();
    let fitting: Vec<_> = mentioned.iter().filter(|&&it| i128::from(it) <= span.abs().high + 1).collect();
    let fitting = if fitting.is_empty() || choices.one_in(4) { mentioned.iter().collect() } else { fitting };
    let Some(&&number) = fitting.get(choices.index(fitting.len())) else { return special(choices, pool) };
    let number = i128::from(number);
    let number =
        choices.choose(&[number, number, number, number, number, number / 2, 2 * number, number.isqrt()]);
    within(choices, pool, number)
}

/// A power, a square, a prime or the like, most often the last of its kind below the bound.
pub fn special(choices: &mut Choices, pool: &Pool) -> i64 {
    let bound = pool.span().abs().high.max(2);
    let mut random = choices.random();
    let most = choices.choose(&[bound, bound, 1 + random.below(bound), 2 + random.magnitude(bound - 1)]);
    let last = |first: [i128; 2], next: &dyn Fn(i128, [i128; 2]) -> i128| {
        let terms =
            (2..).scan(first, |pair, index| Some(std::mem::replace(pair, [pair[1], next(index, *pair)])[0]));
        terms.take_while(|&term| term <= most).last().unwrap_or(1)
    };
    let base = choices.choose(&[2, 2, 2, 3, 3, 4, 5, 6, 7, 10, 10]);
    let number = match choices.index(16) {
        0..4 => last([1, base], &|_, [_, power]| power * base),
        4 | 5 => most.isqrt().pow(2),
        6 => (1..)
            .map(|root: i128| (most as f64).cbrt() as i128 + 2 - root)
            .map(|root| root.pow(3))
            .find(|&it| it <= most)
            .unwrap_or(1),
        7 | 8 => prime_below(most),
        9 => prime_below(most.isqrt()) * prime_below(most.isqrt() - random.below(3)),
        10 => last([1, 2], &|_, [before, latest]| before + latest),
        11 => last([1, 2], &|index, [_, factorial]| factorial * (index + 1)),
        12 => {
            let side = ((8 * most + 1).isqrt() - 1) / 2;
            side * (side + 1) / 2
        }
        13 => smooth(&mut random, most),
        14 => with_digit_pattern(&mut random, most),
        _ => TYPE_LIMITS.iter().map(|bits| 1 << bits).rfind(|&it| it <= most + 1).unwrap_or(most),
    };
    within(choices, pool, number)
}

/// The member of `pool` nearest to `number`, to a neighbour of it, or to the negative of either.
fn within(choices: &mut Choices, pool: &Pool, number: i128) -> i64 {
    let near = number + choices.choose(&[0, 0, 0, -1, -1, 1]);
    let is_negative = choices.one_in(4) && pool.span().low < 0 || pool.span().high <= 0;
    pool.nearest(if is_negative { -near } else { near }) as i64
}

fn prime_below(most: i128) -> i128 {
    (2..=most).rev().find(|&number| is_prime(number)).unwrap_or(2)
}

/// A number with many small factors.
fn smooth(random: &mut Random, most: i128) -> i128 {
    let primes = &[2, 3, 5, 2, 7, 3, 11, 13][..3 + random.index(6)];
    (0..80).fold(1, |product, _| {
        Some(product * random.choose(primes)).filter(|&it| it <= most).unwrap_or(product)
    })
}

/// A palindrome, a run of one digit, or a number that ends in zeros or nines.
fn with_digit_pattern(random: &mut Random, most: i128) -> i128 {
    let mut digits = most.to_string().into_bytes();
    let (count, from) = (digits.len(), random.index(digits.len()));
    match random.index(4) {
        0 => (0..count / 2).for_each(|at| digits[count - 1 - at] = digits[at]),
        1 => digits.reverse(),
        _ => digits[from..].fill(random.choose(b"00991")),
    }
    let number = digits.iter().fold(0, |number, digit| 10 * number + i128::from(digit - b'0'));
    if number > most { number / 10 } else { number }
}
