//! Turns tallies into the results and the warnings that a user reads.

use super::{Coverage, Grader, GroupResult, Status, Warning, pace};
use crate::judging::failure::Failure;
use crate::judging::group::{Cases, Group};
use crate::judging::tally::Tally;
use crate::model::{Input, Verdict, units};

const KEEPS_STATE: &str = "the file keeps state between calls, so each case got a fresh process; a site that \
                           reuses one would reject it, so reset your globals and statics in each call";

impl Grader<'_> {
    pub(super) fn result(&self, group: &Group, tally: &Tally, count: u64) -> GroupResult {
        let (meant, was_cut, is_open_ended) =
            (count - tally.dropped, tally.was_cut(count), self.policy.is_hunt());
        let total = if was_cut || is_open_ended { tally.ran } else { meant };
        let is_partial = was_cut || count < group.count();
        let is_enumerated = matches!(group.cases, Cases::All { .. });
        GroupResult {
            info: group.info.clone(),
            status: if tally.first.is_some() { Status::Failed } else { Status::Passed },
            credit: match group.info.earning.is_per_case {
                true => tally.earned / total.max(1) as f64,
                false => 1.0 - if tally.ran < total { 1.0 } else { tally.lost },
            },
            passed: tally.passed,
            unchecked: tally.unchecked,
            total,
            sampled_from: (is_partial && (is_enumerated || !is_open_ended)).then(|| group.count()),
            ended_early: tally.ran < total,
            hidden: false,
            coverage: match group.cases {
                _ if tally.ran == tally.unchecked || !self.programs.can_judge() => Coverage::Listed,
                Cases::Listed(_) => Coverage::Listed,
                Cases::All { is_whole: true, .. }
                    if !is_partial && tally.ran == meant && tally.unchecked == 0 =>
                {
                    Coverage::Exhaustive
                }
                _ => Coverage::Generated,
            },
            slowest: tally.slowest,
            peak_memory: tally.peak_memory,
        }
    }

    pub(super) fn warning(&self, group: &Group, tally: &Tally, count: u64) -> Option<Warning> {
        let text = if let Some(input) = &tally.stuck {
            return Some(Warning::Stuck(self.stuck_on(input)));
        } else if tally.gave_up {
            return Some(Warning::Other(pace::GAVE_UP.to_owned()));
        } else if let Some(verdict) = tally.excused {
            format!("ended at a {verdict}, which does not count: that input is hard for the reference too")
        } else if tally.ran == 0 && tally.dropped > 0 && self.programs.validator.is_some() {
            "has no input that the validator accepts; add a generator".to_owned()
        } else if tally.ran == 0 && tally.dropped > 0 && self.programs.filters_inputs() {
            "has no input whose answer meets the constraints; add a generator".to_owned()
        } else if tally.was_cut(count) && !self.policy.is_hunt() {
            let (budget, ran) = (units::duration(self.budget()), units::counted(tally.ran, "case"));
            format!("used its {budget} of CPU time after {ran}, and the rest did not run")
        } else {
            return None;
        };
        Some(Warning::OfGroup(group.info.clone(), text))
    }

    /// Those on the grading as a whole. `growth` is what the search for a slow input has to say.
    pub(super) fn closing_warnings(
        &self,
        failure: Option<&Failure>,
        growth: Option<String>,
        ignores_file: bool,
    ) -> Vec<Warning> {
        let mut warnings = Vec::new();
        if failure.is_none() {
            warnings.extend(growth.map(Warning::Growth));
            warnings.extend(self.thrift.iter().flatten().map(|thrift| Warning::Other(thrift.warning())));
        }
        warnings.extend(self.runner.is_isolated.then(|| Warning::Other(KEEPS_STATE.to_owned())));
        warnings.extend(self.programs.files.output.iter().filter(|_| ignores_file).map(|name| {
            Warning::Other(format!(
                "the file wrote no {name}, so its stdout was judged; the site may not do that"
            ))
        }));
        warnings.extend(failure.and_then(|failure| self.doubt(failure)));
        warnings
    }

    /// An unread line may be the one that allows several answers.
    fn doubt(&self, failure: &Failure) -> Option<Warning> {
        let problem = self.programs.problem;
        let applies = failure.verdict() == Verdict::WrongAnswer && problem.checker.is_none();
        (applies && !problem.unread.is_empty()).then(|| {
            Warning::Other(format!(
                "if an unread line of the statement allows several answers, yours may be right; see `judge unread {}`",
                problem.id
            ))
        })
    }

    pub(super) fn stuck_on(&self, input: &Input) -> String {
        let (problem, reference) = (self.programs.problem, self.programs.reference.as_ref());
        let (reference, input) = (reference.map_or("", |it| &it.title), problem.interface.brief(input));
        format!(
            "when the time was up, {reference} was stuck on {input}\nGive it smaller inputs, as --where does"
        )
    }
}
