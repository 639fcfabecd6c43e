//! Runs cases through a driver: makes the requests, and works out which case is to blame for what.

use std::io;
use std::time::Duration;

use super::board::read_record;
use super::progress::Progress;
use super::session::{Event, Session, Task};
use super::{Outcome, Prints, Run, Setup, Stop};
use crate::model::value::Input;
use crate::model::value::wire::{Reader, write_input};
use crate::system::process::{Exceeded, Launcher};

/// A request takes no more cases once it is this long, so that it usually fits in the pipe at once.
const REQUEST_BYTES: usize = 60 << 10;

const DAMAGE: &str = "the solution closed or overwrote the judge's channels (descriptors 3 to 5), \
                      perhaps by writing outside an array";

/// What is left to do after a request.
enum Next {
    Continue,
    /// One of the next so many cases broke something, but it is not known which. They are run singly.
    Isolate(usize),
    Return,
}

pub fn run_batch(
    setup: &Setup,
    launcher: &mut Launcher,
    kept: &mut Option<Session>,
    inputs: &[Input],
    stop: Stop,
) -> io::Result<Vec<Run>> {
    let mut runs = Vec::with_capacity(inputs.len());
    let (mut singly_until, mut cpu_used) = (0, Duration::ZERO);
    while runs.len() < inputs.len() {
        let is_new = kept.is_none();
        let mut session = kept.take().map_or_else(|| Session::start(launcher, setup.limits), Ok)?;
        let cpu_before = if is_new { Duration::ZERO } else { session.monitor.cpu() };
        let stop = |cpu: Duration| stop(cpu_used + cpu.saturating_sub(cpu_before));

        let next = if is_new {
            load(launcher, &mut session, &mut runs, &stop)?
        } else {
            let end = if runs.len() < singly_until { runs.len() + 1 } else { inputs.len() };
            serve(setup, launcher, &mut session, &inputs[runs.len()..end], &mut runs, &stop)?
        };
        cpu_used += session.monitor.cpu().saturating_sub(cpu_before);
        *kept = Some(session).filter(Session::is_running);
        match next {
            Next::Continue => {}
            Next::Isolate(cases) => singly_until = runs.len() + cases,
            Next::Return => break,
        }
    }
    Ok(runs)
}

pub fn run_alone(setup: &Setup, launcher: &mut Launcher, input: &Input) -> io::Result<(Run, Prints)> {
    let mut session = Session::start(launcher, setup.limits)?;
    let mut runs = Vec::new();
    if matches!(load(launcher, &mut session, &mut runs, &|_| false)?, Next::Continue) {
        serve(setup, launcher, &mut session, std::slice::from_ref(input), &mut runs, &|_| false)?;
    }
    session.end(launcher)?;
    let run = runs.pop().ok_or_else(|| io::Error::other("the driver gave no account of its one case"))?;
    Ok((run, Prints::from(&session.prints)))
}

/// Waits for the user's file to load. A failure is the next case's run.
fn load(launcher: &mut Launcher, session: &mut Session, runs: &mut Vec<Run>, stop: Stop) -> io::Result<Next> {
    let (event, progress) = session.attend(launcher, Task::Load, stop)?;
    let outcome = match event {
        Event::Rang => return Ok(Next::Continue),
        Event::Stopped => return Ok(Next::Return),
        Event::Exited(ended) => Outcome::of_crash(&ended, &session.stderr),
        Event::Breached(breach, _) => breach.into(),
        Event::Damaged => Outcome::Broke(DAMAGE.to_owned()),
    };
    let (time, peak_memory) = (progress.least_time(0), session.monitor.peak_memory());
    runs.push(Run { outcome, time, peak_memory, while_loading: true, printed: false });
    Ok(Next::Return)
}

/// Sends one request for the first of `inputs`, and adds a run for each case that it settles.
fn serve(
    setup: &Setup,
    launcher: &mut Launcher,
    session: &mut Session,
    inputs: &[Input],
    runs: &mut Vec<Run>,
    stop: Stop,
) -> io::Result<Next> {
    let (request, cases) = request(setup, inputs)?;
    let (event, progress) = session.attend(launcher, Task::Serve { request: &request, cases }, stop)?;
    let done = progress.case();
    let (trusted, mut failure) = match &event {
        Event::Rang | Event::Stopped => (done, None),
        Event::Exited(ended) => (done, Some((Outcome::of_crash(ended, &session.stderr), 1))),
        Event::Breached(breach, suspects) => {
            (*suspects.start(), Some(((*breach).into(), suspects.clone().count())))
        }
        Event::Damaged => (0, Some((Outcome::Broke(DAMAGE.to_owned()), cases))),
    };

    let first = runs.len();
    // What a limit was broken with is not the measure of the cases before.
    let peak_memory = session.monitor.peak_memory();
    let records = session.board.records()?;
    if !read_runs(setup, &records, &inputs[..trusted], &progress, peak_memory.min(setup.limits.memory), runs)
    {
        runs.truncate(first);
        session.end(launcher)?;
        failure = Some((Outcome::Broke(DAMAGE.to_owned()), cases));
    }
    runs[first..].iter_mut().for_each(|run| run.printed = session.prints.total > 0);
    if let Some(failed) = runs[first..].last().filter(|run| !run.outcome.is_answer()) {
        // A runtime that has run out of memory is not fit to go on.
        if matches!(failed.outcome, Outcome::Exceeded(_)) {
            session.end(launcher)?;
        }
        return Ok(Next::Return);
    }
    Ok(match failure {
        None if matches!(event, Event::Stopped) => Next::Return,
        None => Next::Continue,
        Some((outcome, 1)) => {
            let time = progress.least_time(runs.len() - first);
            runs.push(Run { outcome, time, peak_memory, while_loading: false, printed: false });
            Next::Return
        }
        Some((_, suspects)) => Next::Isolate(suspects),
    })
}

/// The bytes of a request, and how many of `inputs` are in it.
fn request(setup: &Setup, inputs: &[Input]) -> io::Result<(Vec<u8>, usize)> {
    const HEADER: usize = 8;
    let (mut bytes, mut cases) = (vec![0; HEADER], 0);
    while cases < inputs.len() && bytes.len() < REQUEST_BYTES {
        write_input(&mut bytes, &setup.interface, &inputs[cases]);
        cases += 1;
    }
    let length =
        i32::try_from(bytes.len() - HEADER).map_err(|_| io::Error::other("an input is over 2 GiB"))?;
    bytes[..HEADER].copy_from_slice([(cases as u32).to_le_bytes(), length.to_le_bytes()].as_flattened());
    Ok((bytes, cases))
}

/// Adds a run for each input, up to the first that is no answer. Returns false if a record is damaged.
fn read_runs(
    setup: &Setup,
    records: &[u8],
    inputs: &[Input],
    progress: &Progress,
    peak_memory: u64,
    runs: &mut Vec<Run>,
) -> bool {
    let mut records = Reader::new(records);
    for (case, input) in inputs.iter().enumerate() {
        let Ok((elapsed, outcome)) = read_record(&mut records, setup, input) else { return false };
        // The driver's clock also runs while the process waits for a CPU.
        let time = elapsed.min(progress.most_time(case));
        let outcome = if time > setup.limits.time { Outcome::Exceeded(Exceeded::Time) } else { outcome };
        let is_answer = outcome.is_answer();
        runs.push(Run { outcome, time, peak_memory, while_loading: false, printed: false });
        if !is_answer {
            break;
        }
    }
    true
}
