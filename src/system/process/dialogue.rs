//! Runs a solution and an interactor, each reading what the other writes.
//!
//! The judge carries every byte across. So neither ever meets a closed pipe, and neither sees the end of its input
//! until the other has been reaped: the one that ends first cannot have done so because of the other's end.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::io::{self, ErrorKind, PipeReader, PipeWriter, Write};
use std::os::fd::AsFd;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::run::Running;
use super::waiting::Waiting;
use super::{Breach, Exceeded, Excerpt, Launcher, Ran, TICK};
use crate::model::dialogue::{Recorder, Side};

/// How much one may write ahead of the other's reading. It is more than any contest's pipes hold.
const BACKLOG: usize = 2 << 20;
/// Two programs that each wait on a pipe are stuck, unless one has a thread that is about to wake.
const LONGEST_STANDSTILL: Duration = Duration::from_millis(500);

pub struct Talked {
    pub solution: Ran,
    pub interactor: Ran,
    /// The interactor ended first, and [`talk`]'s caller took that as final.
    pub is_settled: bool,
    /// Each waited for the other, so both were killed.
    pub is_stuck: bool,
}

/// One of the two programs.
struct Party<'a> {
    side: Side,
    running: Option<Running<'a>>,
    ran: Option<Ran>,
    /// The writing end of its stdin, until it is to see the end of that.
    stdin: Option<PipeWriter>,
    /// Kept open so that a write to a program that has ended is no error.
    _stdin_reader: PipeReader,
    /// What has been said to it, and is not yet in its pipe.
    unsent: VecDeque<u8>,
    /// Whether nothing more will be said to it.
    is_told_all: bool,
    has_closed_stdout: bool,
}

/// `settles` is asked whether the interactor's end makes the rest of the solution's run pointless. `stop` is given the
/// solution's CPU time.
pub fn talk(
    solution: &mut Launcher,
    (interactor, arguments): (&mut Launcher, &[OsString]),
    recorder: &mut Recorder,
    settles: &dyn Fn(&Ran) -> bool,
    stop: &dyn Fn(Duration) -> bool,
) -> io::Result<Talked> {
    let mut interactor = Party::start(Side::Interactor, interactor, arguments)?;
    let mut solution = Party::start(Side::Solution, solution, &[])?;
    let (mut is_settled, mut is_stuck) = (false, false);
    let (mut is_quiet, mut standstill) = (true, Duration::ZERO);
    while solution.running.is_some() || interactor.running.is_some() {
        let [of_interactor, of_solution] = wait(&interactor, &solution)?;
        is_quiet &= !(of_interactor[1] || of_solution[1]);
        // If both have ended, the interactor's word does not come of the solution's end, so it goes first.
        interactor.attend(of_interactor, &mut solution, recorder)?;
        if solution.running.is_some() && of_interactor[0] && interactor.ran.as_ref().is_some_and(settles) {
            is_settled = true;
            solution.end(of_solution[0], &mut interactor, recorder)?;
        }
        solution.attend(of_solution, &mut interactor, recorder)?;

        if [&solution, &interactor].iter().any(|party| party.until_tick().is_some_and(|it| it.is_zero())) {
            let waits = |party: &Party| party.running.as_ref().filter(|_| is_quiet)?.monitor.waiting();
            let of_interactor = waits(&interactor);
            let is_owed = matches!(of_interactor, Some(Waiting::OnPipe | Waiting::Unknown));
            let of_solution = is_owed.then(|| waits(&solution)).flatten();
            // An interactor may close its stdout to say that the input is over, and then wait for the answer.
            solution.is_told_all |= is_owed && interactor.has_closed_stdout;
            let is_still = [of_interactor, of_solution] == [Some(Waiting::OnPipe); 2];
            standstill = if is_still { standstill + TICK } else { Duration::ZERO };

            // One that fills the backlog while the interactor sleeps, or while replies pile up, waits for no reply.
            let is_flooding = interactor.unsent.len() >= BACKLOG / 4 * 3
                && (of_interactor.is_some() || !solution.unsent.is_empty());
            let both_run = solution.running.is_some() && interactor.running.is_some();
            if let Some(running) = &mut interactor.running {
                running.tick(both_run && of_interactor != Some(Waiting::OnClock), &|_| false);
            }
            if let Some(running) = &mut solution.running {
                running.tick(both_run && !is_owed && !is_flooding, stop);
                if standstill > LONGEST_STANDSTILL.min(running.time_limit() / 4) {
                    running.breach = Some(Breach::Limit(Exceeded::Idle));
                }
                let is_idle = running.breach == Some(Breach::Limit(Exceeded::Idle));
                is_stuck = is_idle && is_owed && !is_flooding && of_solution != Some(Waiting::OnClock);
                // The interactor has done nothing wrong, and there is nothing left for it to say.
                interactor.running.iter_mut().for_each(|it| it.stopped = is_idle || running.stopped);
            }
            is_quiet = true;
        }
        if solution.must_end() {
            solution.end(false, &mut interactor, recorder)?;
            // Its verdict is settled, and a slow interactor could take minutes over the rest.
            interactor.unsent.clear();
        }
        if interactor.must_end() {
            interactor.end(false, &mut solution, recorder)?;
            solution.end(false, &mut interactor, recorder)?;
        }
        solution.send()?;
        interactor.send()?;
    }
    let ended = |party: Party| party.ran.expect("a party that does not run has ended");
    Ok(Talked { solution: ended(solution), interactor: ended(interactor), is_settled, is_stuck })
}

/// For each party, which of [`Running::descriptors`] are ready. It also returns once a full pipe has room.
fn wait(first: &Party, second: &Party) -> io::Result<[[bool; 3]; 2]> {
    let (mut watched, mut places) = (Vec::with_capacity(8), Vec::with_capacity(8));
    for (number, (party, other)) in [(first, second), (second, first)].into_iter().enumerate() {
        let Some(running) = &party.running else { continue };
        let is_heard = !party.has_closed_stdout && other.unsent.len() < BACKLOG;
        for (index, descriptor) in running.descriptors().into_iter().enumerate() {
            if index != 1 || is_heard {
                watched.push(PollFd::from_borrowed_fd(descriptor, PollFlags::IN));
                places.push(Some((number, index)));
            }
        }
        if let Some(stdin) = party.stdin.as_ref().filter(|_| !party.unsent.is_empty()) {
            watched.push(PollFd::new(stdin, PollFlags::OUT));
            places.push(None);
        }
    }
    let timeout = first.until_tick().into_iter().chain(second.until_tick()).min().unwrap_or(TICK);
    let timeout = Timespec::try_from(timeout).map_err(io::Error::other)?;
    rustix::io::retry_on_intr(|| poll(&mut watched, Some(&timeout)))?;
    let mut ready = [[false; 3]; 2];
    for (descriptor, place) in watched.iter().zip(places) {
        place.inspect(|&(number, index)| ready[number][index] = !descriptor.revents().is_empty());
    }
    Ok(ready)
}

impl<'a> Party<'a> {
    fn start(side: Side, launcher: &'a mut Launcher, arguments: &[OsString]) -> io::Result<Self> {
        let (reader, writer) = io::pipe()?;
        rustix::io::ioctl_fionbio(&writer, true)?;
        let mut running = Running::start(launcher, arguments, reader.as_fd(), Excerpt::new(0, 0))?;
        running.out.close_writer();
        Ok(Self {
            side,
            running: Some(running),
            ran: None,
            stdin: Some(writer),
            _stdin_reader: reader,
            unsent: VecDeque::new(),
            is_told_all: false,
            has_closed_stdout: false,
        })
    }

    fn until_tick(&self) -> Option<Duration> {
        self.running.as_ref().map(|running| running.monitor.until_tick())
    }

    fn must_end(&self) -> bool {
        self.running.as_ref().is_some_and(Running::must_end)
    }

    /// Takes in what [`wait`] found ready.
    fn attend(&mut self, ready: [bool; 3], other: &mut Party, recorder: &mut Recorder) -> io::Result<()> {
        let [has_ended, has_spoken, has_printed] = ready;
        if has_ended {
            return self.end(true, other, recorder);
        }
        if has_spoken {
            self.has_closed_stdout = !self.hear(other, recorder)?;
        }
        self.running.as_mut().filter(|_| has_printed).map_or(Ok(()), Running::read_stderr)
    }

    /// Passes on what it has written, and says whether that was anything.
    fn hear(&mut self, other: &mut Party, recorder: &mut Recorder) -> io::Result<bool> {
        let (Some(running), mut has_spoken) = (&mut self.running, false) else { return Ok(false) };
        running.read_stdout(|bytes| {
            has_spoken |= !bytes.is_empty();
            recorder.push(self.side, bytes);
            other.unsent.extend(if other.running.is_some() { bytes } else { &[] });
        })?;
        Ok(has_spoken)
    }

    /// Kills it, unless it `has_ended`.
    fn end(&mut self, has_ended: bool, other: &mut Party, recorder: &mut Recorder) -> io::Result<()> {
        self.hear(other, recorder)?;
        if let Some(mut running) = self.running.take() {
            running.read_stderr()?;
            self.ran = Some(running.finish(has_ended)?);
        }
        (self.unsent, other.is_told_all) = (VecDeque::new(), true);
        Ok(())
    }

    fn send(&mut self) -> io::Result<()> {
        while let Some(stdin) = self.stdin.as_mut().filter(|_| !self.unsent.is_empty()) {
            match stdin.write(self.unsent.as_slices().0) {
                Ok(count) => drop(self.unsent.drain(..count)),
                Err(error) if error.kind() == ErrorKind::WouldBlock => return Ok(()),
                Err(error) => return Err(error),
            }
        }
        self.stdin.take_if(|_| self.is_told_all);
        Ok(())
    }
}
