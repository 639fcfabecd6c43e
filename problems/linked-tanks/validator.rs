//! Holds an input to the statement's format and limits.

use std::process::ExitCode;
use std::str::Lines;

use toolkit::lines::{read, run};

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

fn main() -> ExitCode {
    run(validate)
}
