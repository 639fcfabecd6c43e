//! A local judge for online-assessment and contest problems. `docs/architecture.md` is the map.

mod attempt;
mod calibrate;
mod cli;
mod compare;
mod compile;
mod constraint;
mod diagnose;
mod generate;
mod grade;
mod history;
mod import;
mod jury;
mod language;
mod mock;
mod parallel;
mod problem;
mod process;
mod profile;
mod report;
mod review;
mod session;
mod settings;
mod shrink;
mod solver;
mod storage;
mod stress;
#[cfg(test)]
mod testing;
mod units;
mod value;
mod verdict;
mod verify;
mod watch;

fn main() -> std::process::ExitCode {
    process::serve_if_launcher();
    cli::main()
}
