//! The last lines of a report: what a pass proves, and what to do about a failure.

use super::page::{BOLD, DIM, PLAIN, Page};
use crate::judging::grade::Coverage;
use crate::judging::review::{Report, Work};
use crate::model::units;
use crate::model::value::Interface;
use crate::problems::{OWN, Saved};

/// What a pass has shown, and no more.
pub fn proof(report: &Report) -> String {
    let grading = &report.grading;
    let listed: u64 = grading.groups.iter().filter(|group| group.is_listed).map(|group| group.total).sum();
    let generated = grading.total() - listed;
    let whole = grading.groups.iter().find(|group| group.coverage == Coverage::Exhaustive);
    let (listed_cases, is_unnamed) = (
        units::counted(listed, "listed case"),
        report.problem.as_ref().is_some_and(|problem| problem.is_unnamed()),
    );
    match (&report.request.work, whole, &report.listed_only) {
        _ if grading.groups.iter().any(|group| group.is_hidden) => "Right on every hidden group.".to_owned(),
        (_, Some(whole), _) => {
            format!("Right on every possible input: all {} of them.", units::count(whole.total))
        }
        (Work::Run { .. }, ..) if report.request.has_typed_input() => "Right on this one input.".to_owned(),
        (Work::Run { .. }, ..) if is_unnamed => format!("Right on {listed_cases}."),
        (Work::Run { .. }, ..) => {
            format!("Right on {listed_cases} only; `judge submit` is the full grading.")
        }
        (Work::Stress { .. }, ..) => format!("No failure in {}.", units::counted(generated, "input")),
        (Work::Submit { .. }, _, Some(why)) => {
            format!("Only {listed_cases} ran, which proves little. Nothing was generated: {why}.")
        }
        (Work::Submit { .. }, ..) => {
            format!("Right on {listed_cases} and {} generated.", units::count(generated))
        }
    }
}

/// What follows the verdict: the picture, the cause, and what to type next.
pub fn closing(page: &mut Page, report: &Report) {
    if let Some(picture) = &report.picture {
        page.end().picture(2, picture);
    }
    let groups = &report.grading.groups;
    let has_points = groups.iter().any(|group| group.points.is_some());
    let is_sampled = report.entry.is_none() && groups.iter().any(|group| group.sampled_from.is_some());
    let is_sampled = is_sampled && matches!(report.request.work, Work::Submit { .. });
    if report.hint.is_some()
        || report.replay.is_some()
        || report.saved.is_some()
        || !report.grading.warnings.is_empty()
    {
        page.end();
    }
    if has_points {
        page.put(BOLD, "Score: ").line(PLAIN, format!("{} of 100", report.grading.score()));
    }
    if let Some(hint) = &report.hint {
        let lead = if hint.is_general { "General hint on complexity: " } else { "Likely cause: " };
        page.put(BOLD, lead).flow(PLAIN, 2, &hint.text).end();
    }
    if let Some(replay) = &report.replay {
        page.put(BOLD, "Replay: ").line(PLAIN, replay);
    }
    let can_save = report.problem.as_ref().is_some_and(|problem| !problem.is_unnamed());
    match (&report.saved, &report.grading.failure) {
        (Some(Saved::Added(file)), _) => {
            _ = page.line(PLAIN, format!("Saved in {file}; it runs first from now on."))
        }
        (Some(Saved::Duplicate(place)), _) => _ = page.line(PLAIN, format!("It is a case already: {place}")),
        (None, Some(failure)) if can_save && report.replay.is_some() && failure.group != OWN => {
            page.line(DIM, "Keep it as a case: add --save");
        }
        _ => {}
    }
    if is_sampled {
        let is_function =
            report.problem.as_ref().is_some_and(|problem| problem.interface != Interface::Stdio);
        let cure = if is_function { " Write the function to run them all." } else { "" };
        page.flow(DIM, 0, &format!("Each case costs a process here, so large groups were sampled.{cure}"))
            .end();
    }
    for warning in &report.grading.warnings {
        page.warning(warning);
    }
}
