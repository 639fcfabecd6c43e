//! `judge mock`, `judge mock status` and `judge mock finish`.

use std::time::Duration;

use anyhow::{Context, Result};
use serde_json::Value as Json;

use super::flags::Global;
use super::judging::judge;
use super::start::{note_start, starter};
use super::{Code, DONE};
use crate::cli::print::{self as report, Page, json};
use crate::model::units;
use crate::practice::attempt;
use crate::practice::history::{self, Event, History, Moment};
use crate::practice::mock::{self, Wishes};
use crate::problems::Difficulty;
use crate::problems::session::{Options, Session};

const USUAL_LENGTH: Duration = Duration::from_secs(120 * 60);

#[derive(clap::Args)]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// How many problems [default: 2]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    count: Option<u16>,
    /// How many minutes [default: 120]
    #[arg(long, value_name = "N", value_parser = minutes, conflicts_with = "time")]
    minutes: Option<Duration>,
    /// How long, such as 90m or 1.5h
    #[arg(long, value_name = "TIME", value_parser = units::parse_duration)]
    time: Option<Duration>,
    /// Only problems with one of these tags; may be repeated
    #[arg(long, short, alias = "tags", value_delimiter = ',')]
    tag: Vec<String>,
    /// Only problems of one of these difficulties; may be repeated
    #[arg(long, short, ignore_case = true, value_delimiter = ',')]
    difficulty: Vec<Difficulty>,
    /// The starters' language [default: as for `judge start`]
    #[arg(long, short, value_name = "L")]
    lang: Option<String>,
    /// Makes the choice of problems repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Show the clock and the scores
    Status,
    /// End the mock, and explain each failure
    Finish,
}

pub fn run(arguments: Arguments, global: &Global) -> Result<Code> {
    let session = global.session()?;
    match arguments.command {
        None => begin(arguments, &session, global.json)?,
        Some(Command::Status) => status(&session, global.json)?,
        Some(Command::Finish) => finish(&session, global)?,
    }
    Ok(DONE)
}

fn begin(arguments: Arguments, session: &Session, as_json: bool) -> Result<()> {
    let history = History::read(&session.home);
    let language = attempt::language(&session.settings, arguments.lang.as_deref(), &history)?;
    let wishes = Wishes {
        count: arguments.count.map(usize::from),
        length: arguments.minutes.or(arguments.time).unwrap_or(USUAL_LENGTH),
        tags: arguments.tag,
        difficulties: arguments.difficulty,
        seed: arguments.seed.unwrap_or(Moment::now().0),
    };
    let mock = mock::begin(session, &wishes, &history, |id| starter(session, id, language))?;
    if as_json {
        json::print(&report::mock::json(&mock, mock.started_at));
    } else {
        report::mock::opening(&mock).print();
    }
    note_start(session, mock.tasks.iter().map(|task| &task.problem), language);
    Ok(())
}

fn status(session: &Session, as_json: bool) -> Result<()> {
    let mock = mock::latest(&session.home)?.context("there is no mock; begin one with `judge mock`")?;
    if as_json {
        json::print(&report::mock::json(&mock, Moment::now()));
    } else {
        report::mock::status(&mock, Moment::now()).print();
    }
    Ok(())
}

fn finish(session: &Session, global: &Global) -> Result<()> {
    let (mock, is_first_debrief) = mock::finish(&session.home)?;
    let remember = |event| {
        if let Some(Err(error)) = is_first_debrief.then(|| history::append(&session.home, event)) {
            Page::default().warning(&format!("{error:#}")).eprint();
        }
    };
    let problems = mock.tasks.iter().map(|task| task.problem.clone()).collect();
    remember(Event::Mock { problems, score: mock.score() });

    let options = Options { root: Some(mock.root.clone()).filter(|root| root.is_dir()), ..global.options() };
    let mut debrief = report::mock::json(&mock, Moment::now());
    for (place, task) in mock.tasks.iter().enumerate() {
        debrief["problems"][place]["report"] = Json::Null;
        let Some(request) = mock::explain(session, &mock, task) else { continue };
        let judged = judge(&request, &options, global.json, true);
        if let Some(hint) = judged.report.cause() {
            remember(Event::Cause { problem: task.problem.clone(), hint: hint.to_owned() });
        }
        if global.json {
            debrief["problems"][place]["report"] = json::report(&judged.report);
        } else {
            judged.print();
            Page::default().end().print();
        }
    }
    if global.json {
        json::print(&debrief);
    } else {
        report::mock::closing(&mock).print();
    }
    Ok(())
}

fn minutes(text: &str) -> Result<Duration, String> {
    let time =
        text.parse::<f64>().ok().and_then(|minutes| units::parse_duration(&format!("{minutes}m")).ok());
    time.ok_or_else(|| "write a number of minutes above 0 and up to a week's, such as 90".to_owned())
}
