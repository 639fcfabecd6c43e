//! A file that has been built, with all that an executor needs to run it and to word its faults.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail};

use super::build::{Builder, Program};
use super::executor::{Prints, Used};
use super::fault::Fault;
use super::files::Files;
use super::layout::Layout;
use super::protocol::{Callee, Protocol, Terms};
use crate::languages::{
    BuildError, Configured, Crash, Entry, EntryError, Language, Reply, Settings, Source, Target, find_entry,
};
use crate::model::{Interface, Verdict};
use crate::system::process::{
    self, Breach, Command, Ended, Exceeded, Excerpt, Exit, Launcher, Limits, StackRequest,
};
use crate::system::{Cancel, Key, parallel};

/// What all the builds and runs of one job share.
pub struct Environment {
    pub settings: Settings,
    pub builder: Builder,
    /// How many processes may run side by side.
    pub jobs: usize,
    pub confined: bool,
    /// The folder that holds the answers, which a confined program may not read.
    pub unreadable: PathBuf,
}

/// What to build a file as.
#[derive(Clone)]
pub struct BuildOptions<'a> {
    pub source: &'a Arc<Source>,
    pub language: &'a Configured,
    pub interface: &'a Interface,
    /// What to call, where the file need not be searched for it.
    pub function: Option<&'a str>,
    pub aliases: &'a [String],
    /// The argument that is the answer, after the call.
    pub in_place: Option<usize>,
    /// How a program reads a function's arguments.
    pub layout: Layout,
    pub as_program: bool,
    pub debug: bool,
    /// With the language's factor and allowance in.
    pub limits: Limits,
    /// The memory limit as a runtime's heap flags should know it: one that makes it collect garbage in
    /// time, and one for a case whose live data does not fit in that.
    pub heaps: [u64; 2],
}

#[derive(Clone)]
pub struct Setup {
    /// The function or class that is called. None for a stdin/stdout program.
    pub entry: Option<String>,
    pub(super) called: Option<Entry>,
    /// What `called` stands for, as a solution defines it.
    defined: Interface,
    reply: Reply,
    /// Whether it was built with sanitizers and overflow checks.
    pub(super) has_checks: bool,
    /// For an in-place problem, `returns` is the type of the judged argument.
    pub(super) interface: Interface,
    pub(super) layout: Layout,
    pub(super) limits: Limits,
    pub(super) language: &'static Language,
    pub(super) source: Arc<Source>,
    /// For a round trip, the file as it is built around each of the two functions. They do the running.
    pub(super) halves: Option<[Arc<Setup>; 2]>,
    pub(super) files: Arc<Files>,
    pub(super) interactor: Option<Arc<Interactor>>,
    /// One for each of the heaps.
    commands: [Command; 2],
    keeps_all_prints: bool,
    confined: bool,
    cancel: Cancel,
    program: Arc<Program>,
}

/// The program that talks with a solution, or that checks each of its passes.
pub struct Interactor {
    pub setup: Setup,
    pub callee: Callee,
    /// Those of a case whose group has none of its own.
    pub terms: Terms,
    /// How often it may have the solution run for one case.
    pub passes: u32,
    /// Whether it runs beside the solution, and not after it.
    pub is_live: bool,
}

impl Setup {
    pub fn build(environment: &Environment, options: BuildOptions) -> Result<Self, BuildError> {
        let BuildOptions { source, language, interface, in_place, .. } = options;
        if let Interface::Function(function) = interface
            && let Some(halves) = function.round_trip()
        {
            return Self::build_round_trip(environment, &options, halves.map(Interface::Function));
        }
        let (defined, convention) = (&interface.defined(), interface.convention());
        let build = |target: &Target| environment.builder.build(language, source, target, options.debug);
        let found = match interface {
            Interface::Function(_) if options.as_program => Ok(None),
            _ => find_entry(
                &language.language.outline(&source.text),
                defined,
                options.aliases,
                options.function,
            ),
        };
        let entry = found.map_err(|error| match error {
            EntryError::Unclear(message) => anyhow!("{}: {message}", source.name).into(),
            EntryError::Missing(message) => missing_entry(source, &message, build(&Target::Program)),
        })?;
        let reply = Reply::new(convention, in_place);
        let target = match &entry {
            Some(entry) => Target::Driver { interface: defined, entry, reply },
            None if convention.is_none() => Target::Program,
            None => return Err(no_program(source, defined)),
        };
        let program = build(&target)?;
        let command =
            |heap| Command { hidden: vec![environment.unreadable.clone()], ..program.command(heap) };
        Ok(Self {
            entry: entry.as_ref().map(|entry| entry.name().to_owned()),
            called: entry,
            defined: defined.clone(),
            reply,
            has_checks: options.debug,
            interface: interface.judging(in_place),
            layout: options.layout,
            limits: options.limits,
            language: language.language,
            source: source.clone(),
            halves: None,
            files: Arc::default(),
            interactor: None,
            commands: options.heaps.map(command),
            keeps_all_prints: false,
            confined: environment.confined,
            cancel: environment.builder.cancel.clone(),
            program: Arc::new(program),
        })
    }

    fn build_round_trip(
        environment: &Environment,
        options: &BuildOptions,
        [there, back]: [Interface; 2],
    ) -> Result<Self, BuildError> {
        let build = |options| Self::build(environment, options).map(Arc::new);
        let (there, back) = parallel::both(
            || build(BuildOptions { interface: &there, ..options.clone() }),
            || build(BuildOptions { interface: &back, function: None, aliases: &[], ..options.clone() }),
        );
        let halves = [there?, back?];
        if halves.iter().any(|half| half.entry.is_none()) {
            return Err(no_program(options.source, options.interface));
        }
        let first = Self::clone(&halves[0]);
        Ok(Self { interface: options.interface.clone(), halves: Some(halves), ..first })
    }

    /// What it was built as.
    pub(super) fn target(&self) -> Target<'_> {
        let driver = |entry| Target::Driver { interface: &self.defined, entry, reply: self.reply };
        self.called.as_ref().map_or(Target::Program, driver)
    }

    /// The same, with `change` made to it and to the halves of a round trip.
    fn changed(&self, change: &dyn Fn(&mut Self)) -> Self {
        let halves =
            self.halves.as_ref().map(|halves| halves.each_ref().map(|it| Arc::new(it.changed(change))));
        let mut changed = Self { halves, ..self.clone() };
        change(&mut changed);
        changed
    }

    /// The ways in which it may read its input, in the order to try them. There is a choice only for a
    /// program that is given a function's arguments.
    pub fn layouts(&self) -> Vec<Self> {
        let (None, Interface::Function(function)) = (&self.entry, &self.interface) else { return Vec::new() };
        self.layout.variants(function).map(|layout| Self { layout, ..self.clone() }).collect()
    }

    pub fn with_time_limit(self, time: std::time::Duration) -> Self {
        self.changed(&|setup| setup.limits.time = time)
    }

    /// The same program, with these in its working folder, and talking with the interactor if there is one.
    pub fn connected(self, files: Arc<Files>, interactor: Option<Arc<Interactor>>) -> Self {
        Self { files, interactor, ..self }
    }

    /// How to call it as a checker or an interactor.
    pub fn callee(&self, title: String, protocol: Protocol, files: Files) -> Callee {
        Callee { title, protocol, language: self.language, source: self.source.clone(), files }
    }

    /// Of a program whose process has used `cpu`.
    pub(super) fn used(&self, cpu: std::time::Duration) -> Used {
        Used { total: cpu, case: cpu.saturating_sub(self.commands[0].start_up) }
    }

    /// Stands for everything that its answers depend on.
    pub fn key(&self) -> Key {
        let with_files = |key: Key, Files { input, output, data }: &Files| {
            let key = key.with(format!("{input:?} {output:?}"));
            data.iter().fold(key, |key, (name, contents)| key.with(format!("{name:?}")).with(contents))
        };
        let key = self.program.key.with(format!("{:?}", (&self.layout, self.interface.convention())));
        self.interactor.iter().fold(with_files(key, &self.files), |key, it| {
            let how = format!("{:?}", (it.callee.protocol, &it.terms, it.passes, it.is_live));
            with_files(key.with(it.setup.key().name()).with(how), &it.callee.files)
        })
    }

    /// The same with the larger heap, if that makes a difference.
    pub(super) fn with_larger_heap(&self) -> Option<Self> {
        let [usual, larger] = &self.commands;
        (usual.arguments != larger.arguments || usual.environment != larger.environment)
            .then(|| self.changed(&|setup| setup.commands[0] = setup.commands[1].clone()))
    }

    pub(super) fn launcher(&self) -> Result<Launcher> {
        let mut launcher =
            Launcher::for_solution(&self.commands[0], self.limits, self.confined, &self.cancel)
                .with_context(|| format!("cannot run {}", self.source.name))?;
        launcher.all_prints = self.keeps_all_prints.then_some(self.limits.output);
        Ok(launcher)
    }

    /// The same, for a user who wants to read everything that one input prints.
    pub fn keeping_all_prints(self) -> Self {
        self.changed(&|setup| setup.keeps_all_prints = true)
    }

    pub(super) fn stack_request(&self) -> Option<StackRequest> {
        let (dump, source) = (self.language.stack_dump?, self.source.clone());
        let is_answered = Box::new(move |text: &str| !dump.lines(text, &source).is_empty());
        Some(StackRequest { signal: dump.signal, is_answered })
    }

    /// The fault of a process that broke a limit. `stack` is its answer to [`Self::stack_request`].
    pub(super) fn breach(&self, breach: Breach, stack: &str) -> Box<Fault> {
        let mut fault = Fault::of_breach(breach, &self.limits);
        if let Some(dump) = self.language.stack_dump.filter(|_| !stack.is_empty()) {
            fault.message += &dump.describe(stack, &self.source, &self.program.folder);
        }
        fault
    }

    /// The fault of a process that ended by itself with no answer.
    pub(super) fn crash(&self, ended: &Ended, stderr: &Excerpt) -> Result<Box<Fault>> {
        let stderr = stderr.ending();
        // Large arrays can take as much memory as a stack, so a runtime's own report goes first.
        if ended.overflowed_stack() && !self.language.tells_of_crash(&stderr) {
            return Ok(self.error("stack overflow: the recursion is endless, or far too deep", ""));
        }
        let said = match self.language.explain_crash(&stderr, &self.source) {
            Crash::OutOfMemory => return Ok(Fault::past(Exceeded::Memory, &self.limits)),
            Crash::Unsupported(message) => bail!(message),
            Crash::Error(said) => said,
        };
        let message = match (said.trim_end(), ended.exit) {
            ("", Exit::Code(code)) if self.entry.is_some() => {
                format!("the process exited with code {code} before it returned an answer")
            }
            (said, Exit::Code(_)) if self.entry.is_some() => said.to_owned(),
            (said, exit) => format!("{said}\n{exit}"),
        };
        // Go's runtime catches the signal, and names it.
        let is_trap = ended.exit == Exit::Signal(libc::SIGTRAP) || stderr.contains("SIGTRAP: trace trap");
        let advice = if is_trap {
            "\nIf that is a breakpoint, remove it, or run the file with `judge debug`."
        } else {
            ""
        };
        Ok(self.error(&(message + advice), &stderr))
    }

    /// A runtime error, with a word on confinement if `last_words` show that an action was refused, and on
    /// the machine's limit if that cut the stack short.
    pub(super) fn error(&self, message: &str, last_words: &str) -> Box<Fault> {
        let refusal = process::explain_refusal(last_words).filter(|_| self.confined);
        let is_overflow = message.trim().lines().next().is_some_and(|first| first.contains("stack overflow"));
        let small_stack =
            process::explain_small_stack().filter(|_| is_overflow && !self.language.has_own_stack);
        let lines = [message.trim()].into_iter().chain(refusal).chain(small_stack.as_deref());
        Fault::new(Verdict::RuntimeError, lines.collect::<Vec<_>>().join("\n"))
    }

    /// What the solution printed. After a crash the runtime's own report is left out, since the fault rewords it.
    pub(super) fn prints(&self, printed: &Excerpt, has_crashed: bool) -> Box<Prints> {
        let text = if has_crashed {
            self.language.without_crash_report(&printed.head)
        } else {
            printed.head.clone()
        };
        Box::new(Prints {
            total: printed.total - (printed.head.len() - text.len()) as u64,
            text,
            show_all: self.keeps_all_prints,
        })
    }
}

fn no_program(source: &Source, wanted: &Interface) -> BuildError {
    let (name, wanted) = (&source.name, wanted.signatures()[0]);
    anyhow!("{name}: what a program prints cannot show that it solves this problem; define {wanted}").into()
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
