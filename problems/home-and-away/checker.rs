//! Usage: checker INPUT OUTPUT ANSWER. Exits with 0 for any fair choice of hosts, and with 1 otherwise.

use std::process::ExitCode;

fn check(input: &str, output: &str) -> Result<(), String> {
    let numbers: Vec<usize> =
        input.split_ascii_whitespace().map(|word| word.parse().expect("a valid input")).collect();
    let (n, m) = (numbers[0], numbers[1]);
    let words: Vec<_> = output.split_ascii_whitespace().collect();
    if words.len() != m {
        return Err(format!("the number of hosts is {}, and should be {m}", words.len()));
    }
    let (mut home, mut away) = (vec![0_u32; n + 1], vec![0_u32; n + 1]);
    for ((teams, word), game) in numbers[2..].chunks(2).zip(words).zip(1..) {
        let Some(host) = word.parse().ok().filter(|host| teams.contains(host)) else {
            return Err(format!(
                "the host of game {game} must be {} or {}, not {word:.20}",
                teams[0], teams[1]
            ));
        };
        home[host] += 1;
        away[teams[0] + teams[1] - host] += 1;
    }
    match (1..=n).find(|&team| home[team].abs_diff(away[team]) > 1) {
        Some(team) => Err(format!("team {team} plays {} at home and {} away", home[team], away[team])),
        None => Ok(()),
    }
}

fn main() -> ExitCode {
    let [input, output] = [1, 2].map(|index| {
        let bytes = std::fs::read(std::env::args_os().nth(index).expect("a path")).expect("a readable file");
        String::from_utf8_lossy(&bytes).into_owned()
    });
    let Err(reason) = check(&input, &output) else { return ExitCode::SUCCESS };
    eprintln!("{reason}");
    ExitCode::FAILURE
}
