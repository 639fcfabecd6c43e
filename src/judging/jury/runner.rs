//! A built file, ready to answer inputs from any thread.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};

use super::fault::Fault;
use super::quiet;
use crate::execution::build::Program;
use crate::execution::solver::{Layout, Mode, Outcome, Prints, Run, Setup, Solver};
use crate::languages::settings::Configured;
use crate::languages::{BuildError, EntryError, Source, Target, find_entry};
use crate::model::value::{Input, Interface, Value};
use crate::model::verdict::Verdict;
use crate::problems::session::Session;
use crate::problems::{Problem, ProgramFile};
use crate::system::process::{Command, Limits};
use crate::system::storage::Key;

/// What to build a file as.
pub struct Recipe<'a> {
    pub file: &'a ProgramFile,
    pub language: &'a Configured,
    pub interface: &'a Interface,
    /// The problem, where the file is a solution to it rather than one of its other programs.
    pub solving: Option<&'a Problem>,
    pub as_program: bool,
    pub debug: bool,
    /// With the language's factor and allowance in.
    pub limits: Limits,
    /// The memory limit as a runtime's heap flags should know it: one that makes it collect garbage in
    /// time, and one for a case whose live data does not fit in that.
    pub heaps: [u64; 2],
}

pub struct Runner {
    pub source: Arc<Source>,
    pub language: Configured,
    /// The function or class that is called. None for a stdin/stdout program.
    pub entry: Option<String>,
    idle: Mutex<Vec<Solver>>,
    setup: Arc<Setup>,
    /// The command with the larger heap, if that makes a difference.
    roomier: Option<Command>,
    program: Program,
    keeps_state: AtomicBool,
    has_printed: AtomicBool,
}

/// How one input went.
pub struct Attempt {
    pub result: Result<Value, Box<Fault>>,
    pub time: Duration,
    pub memory: u64,
}

impl<'a> Recipe<'a> {
    /// A solution to `problem`, under its limits.
    pub fn solution(problem: &'a Problem, file: &'a ProgramFile, language: &'a Configured) -> Self {
        Self {
            file,
            language,
            interface: &problem.interface,
            solving: Some(problem),
            as_program: false,
            debug: false,
            limits: problem.limits_for(language),
            heaps: [problem.limits.memory; 2],
        }
    }
}

impl Runner {
    pub fn build(session: &Session, recipe: &Recipe) -> Result<Self, BuildError> {
        let Recipe { file, language, interface, solving, .. } = *recipe;
        let source = &file.source;
        let aliases = solving.map_or(&[][..], |problem| &problem.aliases);
        let build = |target: &Target| session.builder.build(language, source, target, recipe.debug);

        let entry = match interface {
            Interface::Stdio => Ok(None),
            Interface::Function(_) if recipe.as_program => Ok(None),
            _ => find_entry(
                &language.language.outline(&source.text),
                interface,
                aliases,
                file.function.as_deref(),
            ),
        };
        let entry = match entry {
            Ok(entry) => entry,
            Err(EntryError::Unclear(message)) => return Err(anyhow!("{}: {message}", source.name).into()),
            Err(EntryError::Missing(message)) => {
                return Err(missing_entry(source, &message, build(&Target::Program)));
            }
        };
        let in_place = solving.and_then(|problem| problem.in_place);
        let (program, mode) = match &entry {
            Some(entry) => (build(&Target::Driver { interface, entry, in_place })?, Mode::Driver),
            None => (build(&Target::Program)?, Mode::Program(solving.map(layout).unwrap_or_default())),
        };
        let [command, roomier] = recipe.heaps.map(|heap| {
            let mut command = program.command(heap);
            command.hidden.push(session.workspace.root.join("problems"));
            command
        });
        let roomier = Some(roomier).filter(|roomier| roomier.arguments != command.arguments);
        let setup = Setup {
            command,
            mode,
            interface: solving.map_or(interface, |problem| &problem.judged).clone(),
            limits: recipe.limits,
            confined: session.confined,
        };
        Ok(Self {
            source: source.clone(),
            language: language.clone(),
            entry: entry.map(|entry| entry.name().to_owned()),
            idle: Mutex::default(),
            setup: Arc::new(setup),
            roomier,
            program,
            keeps_state: AtomicBool::new(false),
            has_printed: AtomicBool::new(false),
        })
    }

    pub fn limits(&self) -> Limits {
        self.setup.limits
    }

    pub fn is_confined(&self) -> bool {
        self.setup.confined
    }

    pub fn interface(&self) -> &Interface {
        &self.setup.interface
    }

    /// Stands for everything that its answers depend on.
    pub fn key(&self) -> Key {
        self.program.key.with(format!("{:?} {}", self.setup.mode, self.keeps_state()))
    }

    pub fn costs_a_process(&self) -> bool {
        self.entry.is_none() || self.keeps_state()
    }

    pub fn keeps_state(&self) -> bool {
        self.keeps_state.load(Ordering::Relaxed)
    }

    /// From now on, gives each case a process of its own.
    pub fn isolate_cases(&self) {
        self.keeps_state.store(true, Ordering::Relaxed);
    }

    pub fn has_printed(&self) -> bool {
        self.has_printed.load(Ordering::Relaxed)
    }

    /// Whether it is a program that reads a function's arguments, which can be laid out in two ways.
    pub fn has_layout(&self) -> bool {
        self.entry.is_none() && self.setup.interface != Interface::Stdio
    }

    /// Takes the first layout that lets `passes` pass, or else the usual one.
    pub fn choose_layout(&mut self, passes: impl Fn(&Self) -> Result<bool>) -> Result<()> {
        // A count is tried first: a long answer reads well without that knowledge, but a short one does not.
        let may_count =
            matches!(self.interface(), Interface::Function(function) if function.returns.is_sequence());
        let layouts = [(false, true), (false, false), (true, true), (true, false)];
        for (one_line, counted_answer) in layouts.into_iter().filter(|(_, counted)| may_count || !counted) {
            self.set_layout(one_line, counted_answer);
            if passes(self)? {
                return Ok(());
            }
        }
        self.set_layout(false, false);
        Ok(())
    }

    fn set_layout(&mut self, one_line: bool, counted_answer: bool) {
        self.idle = Mutex::default();
        if let Mode::Program(layout) = &mut Arc::make_mut(&mut self.setup).mode {
            (layout.one_line, layout.counted_answer) = (one_line, counted_answer);
        }
    }

    /// One attempt for each of the first inputs: up to the first fault, or until `stop`, which is
    /// given the CPU time used.
    pub fn run(&self, inputs: &[Input], stop: &dyn Fn(Duration) -> bool) -> Result<Vec<Attempt>> {
        let mut attempts: Vec<Attempt> = Vec::with_capacity(inputs.len());
        let mut used = Duration::ZERO;
        while attempts.len() < inputs.len()
            && attempts.last().is_none_or(|last| last.result.is_ok())
            && !stop(used)
        {
            let rest = &inputs[attempts.len()..];
            let was_stopped = std::cell::Cell::new(false);
            let pause = |cpu| {
                was_stopped.set(stop(used + cpu));
                was_stopped.get() || quiet::is_wanted()
            };
            let runs = quiet::sharing(|| {
                self.with_solver(|solver| match self.keeps_state() {
                    true => Ok(vec![solver.run_alone(&rest[0])?.0]),
                    false => solver.run_batch(rest, &pause),
                })
            })?;
            used += runs.iter().map(|run| run.time).sum::<Duration>();
            attempts.extend(runs.into_iter().map(|run| self.attempt(run)));
            if was_stopped.get() {
                break;
            }
        }
        Ok(attempts)
    }

    /// Runs one input in a fresh process.
    pub fn alone(&self, input: &Input) -> Result<(Attempt, Prints)> {
        let (attempt, prints) = self.told(self.with_solver(|solver| solver.run_alone(input))?);
        let lacks_memory = attempt.result.as_ref().is_err_and(|fault| fault.verdict == Verdict::MemoryLimit);
        let Some(command) = self.roomier.clone().filter(|_| lacks_memory) else {
            return Ok((attempt, prints));
        };
        let mut solver = Solver::new(Arc::new(Setup { command, ..(*self.setup).clone() }));
        Ok(self.told(solver.run_alone(input).with_context(|| format!("cannot run {}", self.source.name))?))
    }

    fn told(&self, (run, mut prints): (Run, Prints)) -> (Attempt, Prints) {
        if matches!(run.outcome, Outcome::Crashed { .. }) {
            let own = self.language.language.without_crash_report(&prints.text);
            prints.total -= (prints.text.len() - own.len()) as u64;
            prints.text = own;
        }
        (self.attempt(run), prints)
    }

    pub(super) fn with_solver<R>(&self, work: impl FnOnce(&mut Solver) -> io::Result<R>) -> Result<R> {
        let idle = || self.idle.lock().expect("no holder panics");
        let taken = idle().pop();
        let mut solver = taken.unwrap_or_else(|| Solver::new(self.setup.clone()));
        let result = work(&mut solver).with_context(|| format!("cannot run {}", self.source.name))?;
        idle().push(solver);
        Ok(result)
    }

    fn attempt(&self, run: Run) -> Attempt {
        if run.printed {
            self.has_printed.store(true, Ordering::Relaxed);
        }
        Attempt {
            time: run.time,
            memory: run.peak_memory,
            result: Fault::sort(self, run.outcome, run.while_loading),
        }
    }
}

/// How a program reads the arguments of a function problem.
pub fn layout(problem: &Problem) -> Layout {
    let Interface::Function(function) = &problem.interface else { return Layout::default() };
    let fixed = function.parameters.iter().enumerate().map(|(index, parameter)| {
        (0..parameter.ty.depth().max(1)).map(|depth| problem.constraints.fixes_length(index, depth)).collect()
    });
    Layout { fixed_lengths: fixed.collect(), ..Layout::default() }
}

/// Source that is cut off or garbled has no function either, and then the compiler says more.
fn missing_entry(source: &Source, message: &str, as_program: Result<Program, BuildError>) -> BuildError {
    let points_into_file = |said: &str| {
        let places = [":", "\", line ", ", line ", "("].map(|joint| format!("{}{joint}", source.name));
        let after = places.iter().flat_map(|place| said.split(place).skip(1));
        after.into_iter().any(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
            && !said.contains("`main`")
    };
    match as_program {
        Err(BuildError::Compile(said)) if points_into_file(&said) => {
            BuildError::Compile(format!("{said}\n\nAlso, {message}"))
        }
        Err(BuildError::Cannot(error)) => BuildError::Cannot(error),
        _ => BuildError::Compile(format!("{}: {message}", source.name)),
    }
}
