//! `judge profile`.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::flags::{Global, Solution};
use super::{Code, DONE};
use crate::cli::print::{self as report, Spinner, json};
use crate::judging::profile::{Profile, profile};
use crate::judging::review::{Report, Request, Work};
use crate::model::units;
use crate::model::verdict::Verdict;
use crate::practice::mock;
use crate::problems::session::Session;

#[derive(clap::Args)]
#[command(mut_arg("save", |save| save.hide(true)))]
pub struct Arguments {
    /// The solution
    file: PathBuf,
    #[command(flatten)]
    solution: Solution,
}

pub fn run(Arguments { file, solution }: &Arguments, global: &Global) -> Result<Code> {
    let request = solution.request(file, Work::Submit { seed: 0 }, global);
    let profile = match measure(&request, global) {
        Ok(profile) => profile,
        Err(error) if global.json => {
            json::print(&json::report(&Report::error(&request, &error)));
            return Ok(Verdict::Error.exit_code());
        }
        Err(error) => return Err(error),
    };
    if global.json {
        json::print(&report::profile::json(&profile, file));
    } else {
        report::profile::page(&profile, file).print();
    }
    Ok(profile.finding.rejection().map_or(DONE, Verdict::exit_code))
}

fn measure(request: &Request, global: &Global) -> Result<Profile> {
    ensure!(!request.save, "a profile keeps no cases; pass --save to `judge submit`");
    let session = Session::open(&global.options(), Some(&request.file))?;
    let request = Request { sealed: mock::sealed(&session.home), ..request.clone() };
    let spinner = Spinner::new("building", !global.json);
    profile(&session, &request, &|size| spinner.say(format!("timing up to n = {}", units::count(size))))
}
