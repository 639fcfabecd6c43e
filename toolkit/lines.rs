//! What the validator of a stdin/stdout problem needs.

use std::ops::RangeInclusive;
use std::process::ExitCode;
use std::str::Lines;

/// Holds stdin to `validate`, and gives the validator's exit code.
pub fn run(validate: fn(Lines) -> Result<(), String>) -> ExitCode {
    let text = std::io::read_to_string(std::io::stdin()).map_err(|error| error.to_string());
    let Err(reason) = text.and_then(|text| validate(text.trim_end().lines())) else {
        return ExitCode::SUCCESS;
    };
    eprintln!("{reason}");
    ExitCode::FAILURE
}

/// The numbers of one line, each within its range.
pub fn read<const N: usize>(
    line: Option<&str>,
    ranges: [RangeInclusive<u64>; N],
) -> Result<[u64; N], String> {
    let line = line.ok_or("the input ends too soon")?;
    let numbers: Option<Vec<u64>> = line.split_ascii_whitespace().map(|word| word.parse().ok()).collect();
    let numbers = numbers.and_then(|numbers| <[u64; N]>::try_from(numbers).ok());
    numbers
        .filter(|numbers| ranges.iter().zip(numbers).all(|(range, number)| range.contains(number)))
        .ok_or_else(|| format!("the line {line:?} should hold one number for each of {ranges:?}"))
}
