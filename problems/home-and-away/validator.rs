//! Holds an input to the statement's format and limits.

use std::process::ExitCode;
use std::str::Lines;

use toolkit::lines::{read, run};

fn validate(mut lines: Lines) -> Result<(), String> {
    let [n, m] = read(lines.next(), [2..=100_000, 1..=200_000])?;
    for game in 1..=m {
        let [a, b] = read(lines.next(), [1..=n, 1..=n])?;
        if a == b {
            return Err(format!("in game {game}, team {a} plays itself"));
        }
    }
    lines.next().map_or(Ok(()), |line| Err(format!("the line {line:?} comes after the last game")))
}

fn main() -> ExitCode {
    run(validate)
}
