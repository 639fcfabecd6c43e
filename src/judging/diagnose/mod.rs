//! Explains a failure: a picture of the input, and the known mistake that it looks like.

mod likeness;
mod picture;
mod survey;

use anyhow::Result;
use serde::Serialize;

pub use picture::Artist;
pub use survey::Survey;

use crate::judging::grade::{Failure, Group};
use crate::judging::jury::Jury;
use crate::model::verdict::Verdict;
use crate::problems::{Mistake, Problem};
use crate::system::parallel;
use likeness::Likeness;

#[derive(Debug, Clone, Serialize)]
pub struct Hint {
    pub text: String,
    /// Whether it is the problem's advice on speed, which says nothing of this solution.
    pub is_general: bool,
}

/// The problem's advice for any solution that is too slow.
pub fn general_hint(problem: &Problem, failure: &Failure) -> Option<Hint> {
    let fault = &failure.miss.fault;
    if fault.verdict != Verdict::TimeLimit || fault.was_idle || fault.while_loading {
        return None;
    }
    let slow = problem.mistakes.iter().filter(|mistake| mistake.verdict == Verdict::TimeLimit);
    let text =
        problem.complexity.as_ref().or_else(|| slow.filter_map(|mistake| mistake.hint.as_ref()).next())?;
    Some(Hint { text: text.clone(), is_general: true })
}

/// The mistakes that could explain a failure with this verdict.
pub fn suspects(problem: &Problem, verdict: Verdict) -> Vec<&Mistake> {
    let can_explain =
        |mistake: &&Mistake| !verdict.is_limit() && !mistake.verdict.is_limit() && mistake.hint.is_some();
    problem.mistakes.iter().filter(can_explain).collect()
}

/// The hint of the one suspect that fails much as the solution does. `own` is how the solution fared on
/// `groups`, which were planned from `seed`.
pub fn likely_cause(
    jury: &Jury,
    suspects: &[&Mistake],
    groups: &[Group],
    seed: u64,
    own: &Survey,
) -> Result<Option<Hint>> {
    let variants: Vec<_> = suspects
        .iter()
        .flat_map(|mistake| mistake.variants.iter().map(|file| (mistake.hint.as_deref(), file)))
        .collect();
    let compare = |&(hint, file): &(_, _)| {
        Ok((hint, Likeness::between(own, &Survey::of_mistake(jury, file, groups, seed)?)))
    };
    let mut scored =
        parallel::map(jury.session.jobs, &variants, compare).into_iter().collect::<Result<Vec<_>>>()?;
    scored.sort_by(|left, right| right.1.overlap().total_cmp(&left.1.overlap()));

    let Some((hint, best)) = scored.iter().find(|(_, likeness)| likeness.is_convincing()) else {
        return Ok(None);
    };
    let is_clear =
        scored.iter().filter(|(other, _)| other != hint).all(|(_, rival)| best.clearly_beats(rival));
    Ok(hint.filter(|_| is_clear).map(|text| Hint { text: text.to_owned(), is_general: false }))
}
