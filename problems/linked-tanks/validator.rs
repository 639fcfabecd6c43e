//! Holds an input to the statement's format and limits.

use std::ops::RangeInclusive;
use std::process::ExitCode;
use std::str::Lines;

fn validate(mut lines: Lines) -> Result<(), String> {
    let [n, q] = read(lines.next(), [1..=200_000, 1..=200_000])?;
    for _ in 0..n {
        read(lines.next(), [0..=1_000_000, 1..=10_000])?;
    }
    for _ in 0..q {
        read(lines.next(), [1..=1_000_000_000_000_000])?;
    }
    lines.next().map_or(Ok(()), |line| Err(format!("the line {line:?} comes after the last volume")))
}

/// The numbers of one line, each within its range.
fn read<const N: usize>(line: Option<&str>, ranges: [RangeInclusive<u64>; N]) -> Result<[u64; N], String> {
    let line = line.ok_or("the input ends too soon")?;
    let numbers: Option<Vec<u64>> = line.split_ascii_whitespace().map(|word| word.parse().ok()).collect();
    let numbers = numbers.and_then(|numbers| <[u64; N]>::try_from(numbers).ok());
    numbers
        .filter(|numbers| ranges.iter().zip(numbers).all(|(range, number)| range.contains(number)))
        .ok_or_else(|| format!("the line {line:?} should hold one number for each of {ranges:?}"))
}

fn main() -> ExitCode {
    let text = std::io::read_to_string(std::io::stdin()).map_err(|error| error.to_string());
    let Err(reason) = text.and_then(|text| validate(text.trim_end().lines())) else {
        return ExitCode::SUCCESS;
    };
    eprintln!("{reason}");
    ExitCode::FAILURE
}
