//! One solution file's whole way through the judge: from a path to a report.

mod keep;
mod request;
mod seal;
mod showing;

use std::sync::Arc;

use anyhow::Result;

pub use keep::quoted;
pub use request::{Request, Work};
pub use seal::refusal;
pub use showing::Shown;

use crate::judging::diagnose::{self, Artist, Hint, Survey};
use crate::judging::grade::{self, Grader, Grading, Plan};
use crate::judging::jury::{Jury, Runner};
use crate::judging::stress;
use crate::languages::{BuildError, Source};
use crate::model::verdict::Verdict;
use crate::problems::session::Session;
use crate::problems::{Problem, Saved};
use crate::system::parallel;
use crate::system::process::{self, Limits, Protections};

pub struct Report {
    pub request: Request,
    /// The file as it was read.
    pub source: Option<Arc<Source>>,
    pub problem: Option<Arc<Problem>>,
    pub language: Option<&'static str>,
    /// The function or class that was called. None for a program, and before the build.
    pub entry: Option<String>,
    /// As they held for this solution.
    pub limits: Option<Limits>,
    /// As they would have held without flags.
    pub usual_limits: Option<Limits>,
    pub protections: Protections,
    pub verdict: Verdict,
    /// The compiler's message, or why the file could not be judged.
    pub message: Option<String>,
    pub grading: Grading,
    /// Why a submit ran only listed cases.
    pub listed_only: Option<String>,
    /// Passed cases that are worth showing.
    pub shown: Vec<Shown>,
    /// Of the failing input, or of the one given.
    pub picture: Option<String>,
    pub hint: Option<Hint>,
    /// A shell command that meets the failure again.
    pub replay: Option<String>,
    pub saved: Option<Saved>,
}

pub enum Step<'a> {
    Building,
    /// The report so far names the problem, the language and the entry.
    Built(&'a Report),
    Grading(grade::Event<'a>),
    /// The verdict stands. The explanations are still to come.
    Judged(&'a Report),
}

pub type Listener<'a> = &'a (dyn Fn(Step) + Sync);

impl Report {
    /// The report of a file that has not been judged.
    pub fn error(request: &Request, error: &anyhow::Error) -> Self {
        Self { message: Some(format!("{error:#}")), ..Self::blank(request) }
    }

    /// Whether a flag gave the solution more time or memory than the problem does.
    pub fn has_looser_limits(&self) -> bool {
        let both = self.limits.zip(self.usual_limits);
        both.is_some_and(|(given, usual)| given.time > usual.time || given.memory > usual.memory)
    }

    /// The hint, if it is about this solution.
    pub fn cause(&self) -> Option<&str> {
        self.hint.as_ref().filter(|hint| !hint.is_general).map(|hint| hint.text.as_str())
    }

    fn blank(request: &Request) -> Self {
        Self {
            request: request.clone(),
            source: None,
            problem: None,
            language: None,
            entry: None,
            limits: None,
            usual_limits: None,
            protections: Protections::NONE,
            verdict: Verdict::Error,
            message: None,
            grading: Grading::default(),
            listed_only: None,
            shown: Vec::new(),
            picture: None,
            hint: None,
            replay: None,
            saved: None,
        }
    }

    /// Keeps what an explanation gives. Its failure must not cost the user a verdict.
    fn unless_failed<T>(&mut self, what: &str, result: Result<Option<T>>) -> Option<T> {
        result.map_err(|error| self.grading.warnings.push(format!("no {what}: {error:#}"))).ok().flatten()
    }
}

pub fn review(session: &Session, request: &Request, listener: Listener) -> Report {
    let mut report = Report::blank(request);
    if let Err(error) = fill_in(&mut report, session, request, listener) {
        (report.verdict, report.message) = (Verdict::Error, Some(format!("{error:#}")));
    }
    report
}

fn fill_in(report: &mut Report, session: &Session, request: &Request, listener: Listener) -> Result<()> {
    let (file, language) = request.solution(session)?;
    report.source = Some(file.source.clone());
    report.language = Some(language.language.name());
    let problem = Arc::new(request.problem(session, &file, language)?);
    report.problem = Some(problem.clone());
    let recipe = request.recipe(&problem, &file, language);
    report.limits = Some(recipe.limits);
    report.usual_limits = Some(problem.limits_for(language));
    let is_sealed = request.sealed.contains(&problem.id);
    if is_sealed {
        seal::admit(report, &problem.id)?;
    }
    session.builder.toolchain(language)?;
    if session.confined {
        report.protections = process::protections();
    }

    listener(Step::Building);
    let prepare = || anyhow::Ok((request.listed(&problem)?, Jury::build(session, &problem)?));
    let (prepared, runner) = parallel::both(prepare, || Runner::build(session, &recipe));
    let (listed, jury) = prepared?;
    let mut runner = match runner {
        Ok(runner) => runner,
        Err(BuildError::Cannot(error)) => return Err(error),
        Err(BuildError::Compile(message)) => {
            (report.verdict, report.message) = (Verdict::CompileError, Some(message));
            return Ok(());
        }
    };
    jury.settle_layout(&mut runner)?;
    report.entry.clone_from(&runner.entry);
    listener(Step::Built(report));

    let observer = |event: grade::Event| listener(Step::Grading(event));
    let grader = Grader { observer: &observer, ..Grader::new(&jury, &runner) };
    let mut plan = None;
    report.grading = match &request.work {
        Work::Run { .. } => {
            let groups = Plan::listed(listed).groups;
            showing::run(&grader, &groups, request.has_typed_input(), &mut report.shown)?
        }
        Work::Submit { seed } => {
            let plan = plan.insert(Plan::full(&jury, listed, *seed)?);
            report.listed_only.clone_from(&plan.listed_only);
            let shrink_within = request.explain.then_some(&problem.constraints);
            if is_sealed {
                seal::grade(grader, &mut plan.groups)?
            } else {
                Grader { shrink_within, ..grader }.grade(&plan.groups)?
            }
        }
        Work::Stress { hunt, .. } => stress::stress(&jury, &runner, hunt, &observer)?,
    };
    report.verdict = report.grading.verdict();
    seal::hide_failure(&mut report.grading);
    listener(Step::Judged(report));

    if request.explain && !is_sealed {
        explain(report, &jury, &runner, plan);
    }
    if request.save {
        report.saved = keep::save(session, request, &problem, report)?;
    }
    Ok(())
}

fn explain(report: &mut Report, jury: &Jury, runner: &Runner, plan: Option<Plan>) {
    let (session, problem) = (jury.session, jury.problem);
    let failure = report.grading.failure.as_ref().filter(|failure| !failure.miss.fault.while_loading);
    let typed = report.shown.first().filter(|_| report.request.has_typed_input());
    let input = failure.map(|failure| &failure.miss.input).or(typed.map(|shown| &shown.input));
    let Some(input) = input else { return };

    let draw = || Artist::hire(session, problem)?.map(|artist| artist.draw(input)).transpose();
    let (picture, hint) = parallel::both(draw, || {
        failure.map_or(Ok(None), |failure| hint(report, failure, jury, runner, plan))
    });
    let replay =
        failure.map(|failure| keep::replay(session, &report.request, problem, &failure.miss)).transpose();
    report.picture = report.unless_failed("picture", picture);
    report.hint = report.unless_failed("likely cause", hint);
    report.replay = report.unless_failed("replay", replay);
}

fn hint(
    report: &Report,
    failure: &grade::Failure,
    jury: &Jury,
    runner: &Runner,
    plan: Option<Plan>,
) -> Result<Option<Hint>> {
    let suspects = diagnose::suspects(jury.problem, failure.miss.verdict());
    if suspects.is_empty() || failure.varies {
        return Ok(diagnose::general_hint(jury.problem, failure));
    }
    match (&report.request.work, plan) {
        (Work::Submit { seed }, Some(plan)) => {
            diagnose::likely_cause(jury, &suspects, &plan.groups, *seed, &Survey::from(&report.grading))
        }
        (Work::Stress { against: None, generator: None, .. }, _) => {
            let groups = Plan::full(jury, jury.problem.listed()?, 0)?.groups;
            diagnose::likely_cause(jury, &suspects, &groups, 0, &Survey::of_solution(jury, runner, &groups)?)
        }
        _ => Ok(None),
    }
}
