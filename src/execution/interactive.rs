//! Runs a program against an interactor, which gives the verdict. A case may take several passes.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::executor::{Executor, Run, Stop};
use super::fault::Fault;
use super::protocol::{Callee, Feedback, Protocol, Score, Terms, rejection, share};
use super::setup::{Interactor, Setup};
use super::stdio;
use crate::model::dialogue::{Recorder, Side};
use crate::model::{Input, Value, Verdict};
use crate::system::process::{Launcher, Ran, Talked, talk};
use crate::system::{Exit, Finished};

const STUCK: &str =
    "it and the interactor were each waiting for the other, so its output was probably not flushed";

pub struct InteractiveExecutor {
    setup: Arc<Setup>,
    interactor: Arc<Interactor>,
    own: Launcher,
    other: Launcher,
}

/// What the interactor is given for one pass.
struct Given<'a> {
    input: Vec<u8>,
    answer: &'a [u8],
    terms: Terms,
}

/// How one pass went: the solution's run, and the input of the next.
type Pass = (Run, Option<Vec<u8>>);

/// An input with all else that an interactor is given. A bare one stands for an empty answer and the usual terms.
pub fn posed(mut input: Input, answer: Option<&Value>, terms: &Terms) -> Input {
    input.truncate(1);
    input.push(answer.cloned().unwrap_or(Value::Bytes(Vec::new())));
    input.push(terms.full_score.map_or(Value::Null, Value::Double));
    input.extend(terms.arguments.iter().cloned().map(Value::Str));
    input
}

impl<'a> Given<'a> {
    /// The reverse of [`posed`].
    fn of(values: &'a [Value], usual: &Terms) -> Self {
        let text = |at: usize| values.get(at).and_then(Value::as_bytes).unwrap_or_default();
        let terms = match values {
            [_, _, full_score, arguments @ ..] => Terms {
                arguments: arguments.iter().filter_map(Value::as_str).map(str::to_owned).collect(),
                full_score: if let Value::Double(full) = full_score { Some(*full) } else { None },
            },
            _ => usual.clone(),
        };
        Self { input: text(0).to_vec(), answer: text(1), terms }
    }
}

impl Executor for InteractiveExecutor {
    fn run_batch(&mut self, inputs: &[Input], stop: Stop) -> Result<Vec<Run>> {
        self.own.stack_request = None;
        stdio::one_by_one(inputs, stop, |input, stop| self.run(input, stop, false))
    }

    fn run_alone(&mut self, input: &Input) -> Result<Run> {
        self.own.stack_request = self.setup.stack_request();
        self.run(input, &|_| false, true)?.context("the run was stopped")
    }
}

impl InteractiveExecutor {
    pub fn new(setup: Arc<Setup>, interactor: Arc<Interactor>) -> Result<Self> {
        Ok(Self { own: setup.launcher()?, other: interactor.setup.launcher()?, setup, interactor })
    }

    /// None if it was stopped. The limits hold for each pass by itself.
    fn run(&mut self, input: &Input, stop: Stop, keeps_prints: bool) -> Result<Option<Run>> {
        let interactor = self.interactor.clone();
        let Interactor { callee, passes, is_live, terms, .. } = &*interactor;
        let (mut given, mut recorder) =
            (Given::of(input, terms), Recorder::new(self.own.all_prints.is_some()));
        let (mut time, mut memory) = (Duration::ZERO, 0);
        Callee::begin_case(self.other.scratch())?;
        for _ in 0..*passes {
            let pass = match is_live {
                true => self.talk(&given, &mut recorder, stop, keeps_prints)?,
                false => self.take_turns(&given, &mut recorder, stop, keeps_prints)?,
            };
            let Some((run, next)) = pass else { return Ok(None) };
            (time, memory) = (time.max(run.time), memory.max(run.memory));
            match next.filter(|_| run.result.is_ok()) {
                Some(next) => given.input = next,
                None => {
                    return Ok(Some(Run {
                        time,
                        cpu: time,
                        memory,
                        dialogue: Some(recorder.finish().into()),
                        ..run
                    }));
                }
            }
            recorder.next_pass();
        }
        Err(callee.error(format!("asks for a pass after pass {passes}; fix it, or raise `passes`")))
    }

    fn talk(
        &mut self,
        given: &Given,
        recorder: &mut Recorder,
        stop: Stop,
        keeps_prints: bool,
    ) -> Result<Option<Pass>> {
        let (setup, callee) = (&self.setup, &self.interactor.callee);
        let arguments =
            callee.prepare(self.other.scratch(), [&given.input, given.answer, &[]], &given.terms)?;
        self.own.empty_scratch().and_then(|()| setup.files.write(self.own.scratch(), &[]))?;
        // After these codes the solution may still crash or run on. Any other is a rejection or a failure.
        let accepting: &[i32] = if callee.protocol == Protocol::Kattis { &[42] } else { &[0, 7, 0xAC] };
        let settles = |ran: &Ran| !matches!(ran.ended.exit, Exit::Code(code) if accepting.contains(&code));
        let talked = talk(&mut self.own, (&mut self.other, &arguments), recorder, &settles, &|cpu| {
            stop(setup.used(cpu))
        });
        let Talked { solution, interactor, is_settled, is_stuck } =
            talked.with_context(|| format!("cannot run {}", setup.source.name))?;
        if solution.stopped {
            return Ok(None);
        }
        let mut run = match is_settled {
            true => stdio::measured(setup, Ok(Value::Null), &solution),
            false => stdio::measured(
                setup,
                stdio::fault(setup, &solution)?.map_or(Ok(Value::Null), Err),
                &solution,
            ),
        };
        run.prints =
            keeps_prints.then(|| setup.prints(&solution.stderr, !is_settled && solution.has_crashed()));
        if let Some(fault) = run.result.as_mut().err().filter(|_| is_stuck) {
            let is_open = recorder.unfinished() == Some(Side::Solution);
            fault.message = format!("{STUCK}{}", if is_open { ", or lacks its line break" } else { "" });
        }
        if interactor.stopped {
            return Ok(Some((run, None)));
        }
        let feedback = Feedback::take(self.other.scratch());
        let cause = run.fault().map(|fault| format!("The solution had ended before it: {}", fault.verdict));
        let is_killed = solution.ended.exit == Exit::Signal(libc::SIGKILL) && solution.breach.is_none();
        self.decide(run, &interactor.into(), feedback, &given.terms).map(Some).map_err(|error| {
            match cause.filter(|_| !is_killed) {
                Some(cause) => {
                    anyhow::anyhow!("{error}\n{cause}. An interactor must reject an output that ends early.")
                }
                None => error,
            }
        })
    }

    /// The solution runs to its end, and then a checker reads its output.
    fn take_turns(
        &mut self,
        given: &Given,
        recorder: &mut Recorder,
        stop: Stop,
        keeps_prints: bool,
    ) -> Result<Option<Pass>> {
        let Some(run) = stdio::run(&self.setup, &mut self.own, &given.input, stop, keeps_prints)? else {
            return Ok(None);
        };
        recorder.push(Side::Interactor, &given.input);
        let Some(output) = run.result.as_ref().ok().and_then(Value::as_bytes) else {
            return Ok(Some((run, None)));
        };
        recorder.push(Side::Solution, output);
        let texts = [&given.input, given.answer, output];
        let arguments = self.interactor.callee.prepare(self.other.scratch(), texts, &given.terms)?;
        let finished = self.other.run(&arguments, output, &|_| false)?.into();
        self.decide(run, &finished, Feedback::take(self.other.scratch()), &given.terms).map(Some)
    }

    /// An interactor that failed goes before all else, and a fault of the solution before the interactor's word.
    fn decide(&self, run: Run, finished: &Finished, feedback: Feedback, terms: &Terms) -> Result<Pass> {
        let Interactor { callee, is_live, .. } = &*self.interactor;
        let (score, said) = callee.read(finished, &feedback, terms)?;
        let (credit, is_right) = match score {
            Score::Right { credit } => (credit, true),
            Score::Wrong => (0.0, false),
            Score::Points { given, usual_most } => {
                let credit = share(given, terms.full_score.unwrap_or(usual_most));
                (credit, credit == 1.0)
            }
        };
        ensure!(
            is_right || feedback.next_input.is_none(),
            callee.error("rejects, yet wrote nextpass.in; fix it")
        );
        if run.result.is_err() {
            return Ok((run, None));
        }
        let who = if *is_live { "interactor" } else { "checker" };
        let result = match is_right {
            true => Ok(Value::Bytes(feedback.output)),
            false => Err(Fault::new(Verdict::WrongAnswer, rejection(who, credit, &said))),
        };
        Ok((Run { result, credit: Some(credit), ..run }, feedback.next_input))
    }
}
