//! Explains a failure: the known mistake that it looks like.

mod pattern;
mod similarity;
#[cfg(test)]
mod tests;

use anyhow::Result;
use serde::{Serialize, Serializer};

pub use pattern::FailurePattern;

use super::failure::Failure;
use super::group::Group;
use super::programs::Programs;
use crate::model::Verdict;
use crate::problems::{Mistake, Problem};
use crate::system::parallel;
use similarity::Similarity;

#[derive(Debug, Clone)]
pub struct Hint {
    pub text: String,
    /// Whether it is the problem's advice on speed, which says nothing of this solution.
    pub is_general: bool,
}

impl Hint {
    /// What introduces the text.
    pub fn label(&self) -> &'static str {
        if self.is_general { "General hint on complexity: " } else { "Likely cause: " }
    }
}

/// The text, which says so itself if it is general.
impl Serialize for Hint {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(&format_args!("{}{}", if self.is_general { self.label() } else { "" }, self.text))
    }
}

/// The problem's advice for any solution that is too slow.
pub fn general_hint(problem: &Problem, failure: &Failure) -> Option<Hint> {
    let fault = &failure.fault;
    if fault.verdict != Verdict::TimeLimit || fault.was_idle || fault.while_loading || failure.looks_endless()
    {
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
    programs: &Programs,
    suspects: &[&Mistake],
    groups: &[Group],
    seed: u64,
    own: &FailurePattern,
) -> Result<Option<Hint>> {
    let variants =
        suspects.iter().flat_map(|mistake| mistake.variants.iter().map(|file| (&mistake.hint, file)));
    let pattern =
        |&(hint, file): &(_, _)| Ok((hint, FailurePattern::of_mistake(programs, file, groups, seed)?));
    let patterns = parallel::map(programs.environment.jobs, &Vec::from_iter(variants), pattern);
    let text = closest(groups, own, patterns.into_iter().collect::<Result<_>>()?).cloned().flatten();
    Ok(text.map(|text| Hint { text, is_general: false }))
}

/// The cause whose pattern is much like `own`, if no other cause comes close.
fn closest<Cause: PartialEq>(
    groups: &[Group],
    own: &FailurePattern,
    known: Vec<(Cause, FailurePattern)>,
) -> Option<Cause> {
    let score = |(cause, pattern)| (cause, Similarity::between(groups, own, &pattern));
    let mut scored: Vec<(Cause, _)> = known.into_iter().map(score).collect();
    scored.sort_by(|left, right| right.1.overlap().total_cmp(&left.1.overlap()));
    let (cause, best) = scored.remove(scored.iter().position(|(_, similarity)| similarity.is_convincing())?);
    scored.iter().all(|(other, rival)| *other == cause || best.clearly_beats(rival)).then_some(cause)
}
