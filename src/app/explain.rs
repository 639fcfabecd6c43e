//! What is added to a report once its verdict stands.

use anyhow::Result;

use super::event::Event;
use super::replay;
use super::report::{Mode, Report};
use super::submission::{Resolved, Work};
use crate::judging::diagnose::{self, FailurePattern, Hint};
use crate::judging::grade::{Grader, Warning};
use crate::judging::programs::draw;
use crate::judging::{Failure, Group, Suite};
use crate::model::Verdict;
use crate::system::parallel;

/// Adds the picture, the likely cause and the replay. One that fails is a warning, and never costs the verdict.
/// `own` is how the solution fared on `groups`.
pub fn explain(
    resolved: &Resolved,
    grader: &Grader,
    groups: &[Group],
    own: FailurePattern,
    report: &mut Report,
) {
    fn or_warn<T>(warnings: &mut Vec<Warning>, what: &str, result: Result<Option<T>>) -> Option<T> {
        result.map_err(|error| warnings.push(Warning::Other(format!("no {what}: {error:#}")))).ok().flatten()
    }
    let hint = |failure| match known_hint(grader, resolved.work, groups, own, failure)? {
        None => compiler_hint(resolved, grader, failure),
        known => Ok(known),
    };
    let picture =
        |input| draw(&resolved.app.environment, &resolved.problem, &[input]).map(|mut all| all.pop());
    let (warnings, is_typed) = (&mut report.warnings, report.subject.mode == Mode::OneInput);
    if let Some(explained) =
        report.failure.as_mut().filter(|explained| !explained.failure.fault.while_loading)
    {
        let failure = &explained.failure;
        (resolved.app.context.listener)(Event::Busy("looking for the cause".to_owned()));
        let (drawn, hinted) = parallel::both(|| picture(&failure.input.values), || hint(failure));
        explained.drawing = or_warn(warnings, "picture", drawn).unwrap_or_default();
        report.hint = or_warn(warnings, "likely cause", hinted);
        explained.replay = or_warn(warnings, "replay", replay::command(resolved, failure).map(Some));
    } else if let Some(shown) = report.shown.first_mut().filter(|_| is_typed) {
        shown.drawing = or_warn(warnings, "picture", picture(&shown.input.values)).unwrap_or_default();
    }
}

fn known_hint(
    grader: &Grader,
    work: Work,
    groups: &[Group],
    own: FailurePattern,
    failure: &Failure,
) -> Result<Option<Hint>> {
    let Grader { programs, runner, .. } = grader;
    let suspects = diagnose::suspects(programs.problem, failure.verdict());
    if suspects.is_empty() || failure.varies {
        return Ok(diagnose::general_hint(programs.problem, failure));
    }
    match work {
        // Each known mistake fails an earlier group, so a solution that got as far as the searches has none of them.
        Work::Submit { .. } if failure.group.is_searched => {
            Ok(diagnose::general_hint(programs.problem, failure))
        }
        Work::Submit { seed } => {
            let planned = groups.partition_point(|group| !group.info.is_searched);
            diagnose::likely_cause(programs, &suspects, &groups[..planned], seed, &own)
        }
        Work::Stress { against: None, generator: None, .. } => {
            let groups = Suite::full(programs, programs.problem.listed()?, 0)?.groups;
            diagnose::likely_cause(
                programs,
                &suspects,
                &groups,
                0,
                &FailurePattern::of_solution(programs, runner, &groups)?,
            )
        }
        _ => Ok(None),
    }
}

/// Says so if the answer is wrong only under the toolchain that built it.
fn compiler_hint(resolved: &Resolved, grader: &Grader, failure: &Failure) -> Result<Option<Hint>> {
    /// A random answer could otherwise pass under one toolchain by chance.
    const ROUNDS: usize = 8;
    if failure.verdict() != Verdict::WrongAnswer || failure.varies {
        return Ok(None);
    }
    let Some((name, other)) = resolved.build_otherwise(&grader.programs)? else { return Ok(None) };
    let passes = |runner| failure.is_passed_by(&grader.programs, runner);
    for _ in 0..ROUNDS {
        if !passes(&other)? || passes(&grader.runner)? {
            return Ok(None);
        }
    }
    let advice = resolved.language.language.unspecified;
    let text =
        format!("The answer depends on the compiler: built with {name}, this file passes the case. {advice}");
    Ok(Some(Hint { text, is_general: false }))
}

/// With no answers to compare, an overflow shows only in a build that checks for it. It may be meant, so it is a warning.
pub fn look_for_overflow(resolved: &Resolved, grader: &Grader, groups: &[Group]) -> Option<String> {
    let has_checks = resolved.language.language.has_debug_checks && !resolved.submission.debug;
    (resolved.app.context.listener)(Event::Busy(has_checks.then(|| "looking for overflows".to_owned())?));
    let runner = resolved.build_with_checks(&grader.programs).ok()?;
    let failure = grader.first_crash(&runner, groups).ok()??;
    let (input, cause) = (failure.input.brief(), failure.fault.message.lines().next().unwrap_or_default());
    Some(format!("built with --debug, it fails on {input}: {cause}"))
}
