//! One file's way through the judge, from a path to a report: `run`, `stress`, and the grading of a submit.

use std::path::Path;

use anyhow::{Result, bail};

use super::context::{App, Context, catch_panic};
use super::event::Event;
use super::explain::{explain, look_for_overflow};
use super::report::{ExplainedFailure, Mode, Report, Shown, Subject};
use super::submission::{Built, Resolved, Selection, Submission, Work};
use super::{last_failure, replay};
use crate::judging::assessment::assess;
use crate::judging::diagnose::FailurePattern;
use crate::judging::grade::{Grader, Grading, Totals, Warning};
use crate::judging::stress::{self, StressOptions};
use crate::judging::{Group, Suite};
use crate::model::{Drawing, Interface, Verdict};
use crate::problems::{ListedGroup, Problem, plain_name};

/// How many passed cases are looked at for their prints.
const MOST_SHOWN: usize = 10;

pub fn run(context: &Context, submission: &Submission, selection: &Selection) -> Report {
    with_resolved(context, submission, Work::Run(selection), judge)
}

/// Hunts for a failing input. `against` and `generator` take the place of the problem's own programs.
pub fn stress(
    context: &Context,
    submission: &Submission,
    options: &StressOptions,
    against: Option<&Path>,
    generator: Option<&Path>,
) -> Report {
    with_resolved(context, submission, Work::Stress { options, against, generator }, judge)
}

/// Whatever goes wrong, a panic and a cancellation included, there is a report.
pub(super) fn with_resolved(
    context: &Context,
    submission: &Submission,
    work: Work,
    then: impl FnOnce(&Resolved) -> Report,
) -> Report {
    let attempt = |app: App| {
        let mut report =
            submission.resolve(&app, work).map_or_else(|report| *report, |resolved| then(&resolved));
        app.secrecy.mock.as_ref().err().inspect(|unreadable| report.warn(unreadable));
        report
    };
    let result = catch_panic(|| context.open(Some(&submission.file)).map(attempt));
    let result = context.cancel.check().map_err(Into::into).and(result);
    result.unwrap_or_else(|error| *Subject::of_file(&submission.file, work.mode()).error(error))
}

pub(super) fn judge(resolved: &Resolved) -> Report {
    let graded = resolved.build().and_then(|(built, listed)| {
        grade(resolved, &built, listed).map_err(|error| built.subject.error(resolved.filter.error(error)))
    });
    let mut report = graded.unwrap_or_else(|report| *report);
    let strays = match resolved.work {
        Work::Run(Selection { typed, path, .. }) if typed.is_empty() => {
            resolved.problem.stray_cases(path.as_deref())
        }
        Work::Submit { .. } => resolved.problem.stray_cases(None),
        _ => None,
    };
    strays.inspect(|warning| report.warn(warning));
    unnamed_files(resolved, &report).inspect(|warning| report.warn(warning));
    let Problem { id, rules, checker, .. } = &resolved.problem;
    if checker.is_none() && !rules.random.is_empty() {
        let methods = rules.random.join("`, `");
        report.warn(format!(
            "the results of `{methods}` are not checked, since {id} has no `checker` for them"
        ));
    }
    report
}

/// A program that opens files of which the problem knows nothing fails for that alone.
fn unnamed_files(Resolved { problem, file, .. }: &Resolved, report: &Report) -> Option<String> {
    let failure = &report.failure.as_ref().filter(|_| problem.interface == Interface::Stdio)?.failure;
    let is_silent = failure.actual.as_ref().is_none_or(|actual| actual.as_bytes() == Some(&[]));
    let named = |known: &Option<String>, flag: &str, endings: [&str; 2]| {
        let mut texts = file.source.text.split(['"', '\'']).filter(|text| plain_name(text).is_ok());
        let name = texts.find(|text| endings.iter().any(|ending| text.to_lowercase().ends_with(ending)))?;
        known.is_none().then(|| format!("{flag} {name}"))
    };
    let flags = [
        named(&problem.input_file, "--input-file", [".in", "input.txt"]),
        named(&problem.output_file, "--output-file", [".out", "output.txt"]),
    ];
    let flags = flags.into_iter().flatten().collect::<Vec<_>>().join(" ");
    (is_silent && report.totals.passed == 0 && !problem.is_interactive && !flags.is_empty()).then(|| {
        format!("the file seems to use named files; if the problem has them, pass {flags}, or set them in problem.toml")
    })
}

fn grade(
    resolved: &Resolved,
    Built { subject, programs, runner }: &Built,
    listed: Vec<ListedGroup>,
) -> Result<Report> {
    let Resolved { app, filter, work, .. } = resolved;
    let (listener, explains) = (app.context.listener, !app.secrecy.covers(&resolved.problem.id));
    listener(Event::Built(Box::new(subject.clone())));
    let tell = |event| filter.event(event).map(Event::Grading).into_iter().for_each(listener);
    let is_practice = explains && subject.mode == Mode::Submit;
    let mut grader = Grader::new(programs, runner).telling(&tell).shrinking(is_practice).sparing(is_practice);
    let source = &resolved.file.source.text;
    let mut suite = match *work {
        Work::Submit { seed } => {
            Suite::full(programs, listed, seed)?.with_searches(programs, source, seed)?
        }
        _ => Suite::listed(listed),
    };
    if let Some(why) = suite.listed_only.as_ref().filter(|_| suite.groups.iter().all(|it| it.count() == 0)) {
        bail!(
            "there is nothing to run: no case exists; add one with `judge case add`\nNone can be generated: {why}"
        );
    }
    let grading = match *work {
        Work::Stress { options, .. } => stress::stress(&grader, options, source)?,
        _ => grader.grade_searching(&suite.groups, suite.search.as_mut())?,
    };
    let (verdict, shown) = (grading.verdict(), worth_showing(&grader, subject, &suite.groups, &grading)?);
    let Grading { groups, failure, warnings, marks, .. } = grading;
    let mut report = filter.report(Report {
        totals: Totals::of(&groups),
        groups,
        failure: failure.map(|failure| ExplainedFailure {
            message: failure.message(),
            failure,
            drawing: Drawing::default(),
            replay: None,
        }),
        warnings: warnings.into_iter().chain(suite.listed_only.map(Warning::ListedOnly)).collect(),
        shown,
        ..subject.report(verdict, None)
    });
    if !explains && subject.mode == Mode::Submit {
        listener(Event::Busy("running the tests".to_owned()));
        report.add_tests(assess(&grader.programs, &grader.runner, verdict == Verdict::TimeLimit)?);
    }
    listener(Event::Judged(Box::new(report.clone())));
    if explains {
        explain(resolved, &grader, &suite.groups, FailurePattern(marks), &mut report);
    }
    if report.verdict == Verdict::Accepted && report.totals.unchecked > 0 && is_practice {
        look_for_overflow(resolved, &grader, &suite.groups).inspect(|warning| report.warn(warning));
    }
    last_failure::remember(resolved, &report);
    Ok(Report { saved: replay::save(resolved, &report)?, ..report })
}

/// Of a run that passed: the typed input, or the first cases that printed.
fn worth_showing(
    grader: &Grader,
    subject: &Subject,
    groups: &[Group],
    grading: &Grading,
) -> Result<Vec<Shown>> {
    let is_typed = subject.mode == Mode::OneInput;
    let is_wanted =
        grading.failure.is_none() && (is_typed || (subject.mode == Mode::Listed && grading.printed));
    let cases =
        groups.iter().flat_map(|group| (0..).map_while(move |index| Some((group, group.case(index)?))));
    let mut shown = Vec::new();
    for (group, case) in cases.take(if is_wanted { MOST_SHOWN } else { 0 }) {
        let (mut inputs, mut expected) = grader.programs.approve(&[case])?;
        let posed =
            grader.programs.posed(group.info.comparison.as_deref(), inputs[0].clone(), expected[0].as_ref());
        let run = grader.runner.run_alone(&posed)?;
        let (input, prints) =
            (grader.programs.problem.judged.named(inputs.remove(0)), *run.prints.unwrap_or_default());
        if let Some(actual) = run.result.ok().filter(|_| is_typed || prints.total > 0) {
            shown.push(Shown {
                input,
                expected: expected.remove(0),
                actual,
                prints,
                dialogue: run.dialogue,
                drawing: Drawing::default(),
            });
        }
    }
    Ok(shown)
}
