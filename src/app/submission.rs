//! A solution file with how to take it, and what that comes to: a language, a problem, and a built program.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail, ensure};

use super::context::App;
use super::event::Event;
use super::report::{Mode, Report, Subject};
use super::secrecy::Filter;
use crate::execution::{BuildOptions, Runner, Setup, read_source};
use crate::judging::stress::StressOptions;
use crate::judging::{Failure, Programs};
use crate::languages::{BuildError, Configured};
use crate::model::{Interface, Value, Verdict};
use crate::problems::{
    Among, Case, Channels, Example, Folder, GroupKind, ListedGroup, Problem, ProgramFile, Typed,
};
use crate::system::{parallel, process};

#[derive(Debug, Clone, Default)]
pub struct Submission {
    pub file: PathBuf,
    pub problem: Option<String>,
    pub language: Option<String>,
    pub function: Option<String>,
    pub stdio: bool,
    pub channels: Channels,
    pub debug: bool,
    /// Final: no language factor applies.
    pub time_limit: Option<Duration>,
    /// Final: no allowance is added.
    pub memory_limit: Option<u64>,
    /// Whether to keep the failing input as a case.
    pub save: bool,
}

/// Which cases a run takes: the typed input if there is one, else those at `path`, else the listed ones.
#[derive(Default)]
pub struct Selection {
    pub typed: Typed,
    pub path: Option<PathBuf>,
    /// Only this one of them, from 1.
    pub number: Option<usize>,
}

/// What to do with a submission.
#[derive(Clone, Copy)]
pub(super) enum Work<'a> {
    Run(&'a Selection),
    Submit { seed: u64 },
    Stress { options: &'a StressOptions, against: Option<&'a Path>, generator: Option<&'a Path> },
    Profile,
}

/// A submission whose language and problem are known. An error on the way is the report that ends the work.
pub(super) struct Resolved<'a> {
    pub app: &'a App<'a>,
    pub submission: &'a Submission,
    pub work: Work<'a>,
    pub file: ProgramFile,
    pub language: &'a Configured,
    pub problem: Problem,
    pub filter: Filter,
    subject: Subject,
}

pub(super) struct Built<'a> {
    pub subject: Subject,
    pub programs: Programs<'a>,
    pub runner: Runner,
}

impl Submission {
    pub(super) fn read<'a>(&self, app: &'a App) -> Result<(ProgramFile, &'a Configured)> {
        let (source, settings) = (read_source(&self.file)?, &app.environment.settings);
        let default = settings.default_language.as_ref().filter(|_| self.file.extension().is_none());
        let language = match self.language.as_ref().or(default) {
            Some(name) => settings.language(name)?,
            None => settings.language_of(&self.file)?,
        };
        Ok((ProgramFile { source: Arc::new(source), function: self.function.clone() }, language))
    }

    pub(super) fn resolve<'a>(&'a self, app: &'a App, work: Work<'a>) -> Result<Resolved<'a>, Box<Report>> {
        let subject = Subject::of_file(&self.file, work.mode());
        let (file, language) = self.read(app).map_err(|error| subject.error(error))?;
        let subject = Subject { language: Some(language.language.name), ..subject };
        let problem = self.problem(app, work, &file, language).map_err(|error| subject.error(error))?;
        let subject = Subject {
            problem: (!problem.is_unnamed()).then(|| problem.id.clone()),
            is_interactive: problem.is_interactive,
            has_signature: problem.interface.name().is_some(),
            limits: Some(self.build_options(&problem, &file, language).limits.into()),
            usual_limits: Some(problem.limits_for(language)),
            ..subject
        };
        let filter = app.secrecy.admit(&problem.id, &subject).map_err(|error| subject.error(error))?;
        if !self.channels.is_empty() {
            app.secrecy
                .refuse(&problem.id, "another interactor or file")
                .map_err(|error| subject.error(error))?;
        }
        app.environment.builder.toolchain(language).map_err(|error| subject.error(error))?;
        let subject = Subject { sandbox: process::protections(app.environment.confined), ..subject };
        Ok(Resolved { app, submission: self, work, file, language, problem, filter, subject })
    }

    fn problem(&self, app: &App, work: Work, file: &ProgramFile, language: &Configured) -> Result<Problem> {
        let workspace = &app.workspace;
        let mut problem = match &self.problem {
            // Cases in a misnamed folder must not go unrun in silence, and listing the ids finds them.
            Some(id) => workspace.ids().and_then(|_| workspace.load(id))?,
            None => {
                let outline = language.language.outline(&file.source.text);
                // A program that brings its own input is not a classic's function, whatever its names.
                let stands_alone = work.stands_alone() || self.channels.interactor.is_some();
                let is_stdio = work.brings_pairs() || !self.channels.is_empty();
                let is_program = stands_alone && (self.stdio || outline.reads_stdin);
                let id = workspace.recognise(&self.file, &outline, !is_program)?;
                match id.map(|id| workspace.load(&id)).transpose()? {
                    Some(problem) if problem.interface == Interface::Stdio || !is_stdio => problem,
                    _ if stands_alone => Problem::unnamed(),
                    _ => return Err(workspace.unrecognised(&self.file, &outline)),
                }
            }
        };
        if let Work::Stress { against, generator, .. } = work {
            problem.brute = problem.brute.filter(|_| against.is_none());
            let program = |path| read_source(path).map(ProgramFile::from);
            problem.reference = against.map(program).transpose()?.or(problem.reference);
            problem.generator = generator.map(program).transpose()?.or(problem.generator);
        }
        problem.with_channels(&self.channels)
    }

    fn build_options<'a>(
        &self,
        problem: &'a Problem,
        file: &'a ProgramFile,
        language: &'a Configured,
    ) -> BuildOptions<'a> {
        /// Sanitizers slow a program down and pad its memory.
        const DEBUG_SLACK: u32 = 4;
        let mut options = BuildOptions {
            as_program: self.stdio,
            debug: self.debug,
            ..problem.build_options(file, language)
        };
        let slack = if self.debug { DEBUG_SLACK } else { 1 };
        options.limits.time = self.time_limit.unwrap_or(options.limits.time * slack);
        options.limits.memory = self.memory_limit.unwrap_or(options.limits.memory * u64::from(slack));
        // The runtime's own share, about half of its allowance, must then come out of the limit.
        let heap_within = |limit: u64| limit.saturating_sub(language.memory_allowance / 2).max(limit / 4);
        options.heaps = self.memory_limit.map_or(options.heaps, |limit| [heap_within(limit), limit]);
        options
    }
}

impl Selection {
    pub fn mode(&self) -> Mode {
        if self.typed.is_empty() && self.number.is_none() { Mode::Listed } else { Mode::OneInput }
    }
}

impl Work<'_> {
    pub fn mode(self) -> Mode {
        match self {
            Self::Run(selection) => selection.mode(),
            Self::Submit { .. } => Mode::Submit,
            Self::Stress { .. } => Mode::Stress,
            Self::Profile => Mode::Profile,
        }
    }

    /// Whether `--against` gives the expected answers.
    pub fn has_other_reference(self) -> bool {
        matches!(self, Self::Stress { against: Some(_), .. })
    }

    /// Whether it brings all that a stdin/stdout problem needs.
    fn stands_alone(self) -> bool {
        match self {
            Self::Run(Selection { typed, path, .. }) => path.is_some() || typed.input_file.is_some(),
            Self::Stress { generator, .. } => generator.is_some(),
            Self::Submit { .. } | Self::Profile => false,
        }
    }

    /// Whether it names `.in` files, which rules out a function problem of a like name.
    fn brings_pairs(self) -> bool {
        let Self::Run(Selection { path: Some(path), .. }) = self else { return false };
        let is_input =
            |path: &Path| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in"));
        is_input(path)
            || Folder::Disk(path.into()).files("").is_ok_and(|files| files.iter().any(|file| is_input(file)))
    }
}

impl Resolved<'_> {
    /// Builds the file, and meanwhile the problem's own programs. Also gives the listed cases that are to run.
    pub fn build(&self) -> Result<(Built<'_>, Vec<ListedGroup>), Box<Report>> {
        let (environment, error) = (&self.app.environment, |error| self.subject.error(error));
        (self.app.context.listener)(Event::Busy("building".to_owned()));
        let prepare = || anyhow::Ok((self.listed()?, Programs::build(environment, &self.problem)?));
        let options = self.submission.build_options(&self.problem, &self.file, self.language);
        let (prepared, setup) = parallel::both(prepare, || Setup::build(environment, options));
        let (listed, programs) = prepared.map_err(error)?;
        let setup = setup.map_err(|failed| match failed {
            BuildError::Compile(message) => {
                Box::new(self.subject.report(Verdict::CompileError, Some(message)))
            }
            BuildError::Cannot(cause) => error(cause),
        })?;
        let setup = programs.connect(setup).map_err(error)?;
        let is_single = matches!((self.work, &listed[..]), (Work::Run(_), [group]) if group.cases.len() == 1);
        let runner = Runner::from(if is_single { setup.keeping_all_prints() } else { setup });
        let subject = Subject { function: runner.entry.clone(), ..self.subject.clone() };
        Ok((Built { subject, programs, runner }, listed))
    }

    /// The same file as `--debug` would build it.
    pub fn build_with_checks(&self, programs: &Programs) -> Result<Runner> {
        let submission = Submission { debug: true, ..self.submission.clone() };
        let setup = Setup::build(
            &self.app.environment,
            submission.build_options(&self.problem, &self.file, self.language),
        )?;
        Ok(programs.connect(setup)?.into())
    }

    /// The file as a toolchain of another make builds it, with that toolchain's name. None if there is no such
    /// toolchain, or if it cannot build the file.
    pub fn build_otherwise(&self, programs: &Programs) -> Result<Option<(String, Runner)>> {
        let environment = &self.app.environment;
        let Some(language) = environment.builder.alternative(self.language)? else { return Ok(None) };
        let options = self.submission.build_options(&self.problem, &self.file, &language);
        let Ok(setup) = Setup::build(environment, options) else { return Ok(None) };
        let runner = Runner::from(programs.connect(setup)?);
        Ok(language.overrides.command.map(|name| (name, runner)))
    }

    /// An answer of `--against` is left out where the problem's own reference could dispute it.
    pub fn as_case(&self, failure: &Failure) -> Result<Example> {
        let Self { app, work, problem, .. } = self;
        let is_disputable = work.has_other_reference()
            && !problem.is_unnamed()
            && app.workspace.load(&problem.id)?.reference.is_some();
        Ok(Example {
            input: failure.input.values.iter().take(problem.interface.parameters().len()).cloned().collect(),
            expected: failure.expected.clone().filter(|_| !is_disputable),
        })
    }

    fn listed(&self) -> Result<Vec<ListedGroup>> {
        let problem = &self.problem;
        // An interactor that comes with no cases makes up its own input.
        let or_empty_input = |groups: Vec<ListedGroup>| match groups.is_empty()
            && self.submission.channels.interactor.is_some()
        {
            true => {
                let case = Case::typed(Example { input: vec![Value::Bytes(Vec::new())], expected: None });
                vec![ListedGroup { kind: GroupKind::Typed, ..ListedGroup::new("empty input", vec![case]) }]
            }
            false => groups,
        };
        match self.work {
            Work::Run(Selection { typed, path, number }) if !typed.is_empty() => {
                ensure!(path.is_none(), "give either an input or --cases, not both");
                ensure!(number.is_none(), "give either an input or --case, not both");
                let mut example = typed.read(problem)?;
                if example.expected.is_none() && !problem.has_answers() {
                    example.expected = problem
                        .find_case(&example.input, Among::All)?
                        .and_then(|(_, listed)| listed.expected);
                }
                Ok(vec![ListedGroup {
                    kind: GroupKind::Typed,
                    ..ListedGroup::new("input", vec![Case::typed(example)])
                }])
            }
            Work::Run(Selection { path, number, .. }) => {
                let groups = match path {
                    Some(path) => problem.listed_at(path)?,
                    None => or_empty_input(self.app.secrecy.visible_groups(problem)?),
                };
                match number {
                    Some(number) => Ok(vec![only_case(groups, *number)?]),
                    None => Ok(groups),
                }
            }
            Work::Submit { .. } if problem.format.is_some() || problem.generator.is_some() => {
                problem.listed()
            }
            Work::Submit { .. } => problem.listed().map(or_empty_input),
            Work::Stress { .. } | Work::Profile => Ok(Vec::new()),
        }
    }
}

/// The case of this number, counted through all the groups, alone in its group.
fn only_case(groups: Vec<ListedGroup>, number: usize) -> Result<ListedGroup> {
    let mut before = 0;
    for mut group in groups {
        if (before + 1..=before + group.cases.len()).contains(&number) {
            let case = group.cases.swap_remove(number - before - 1);
            return Ok(ListedGroup { cases: vec![case], points: None, ..group });
        }
        before += group.cases.len();
    }
    bail!("there is no case {number}, since the last is {before}; `judge case list ID` numbers them")
}
