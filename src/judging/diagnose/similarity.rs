//! How alike two solutions fail. A wrong hint is worse than none, so every bar here is high.

use std::collections::HashMap;

use super::pattern::FailurePattern;
use crate::judging::group::{Cases, Group};

/// Counts over the cases that both ran.
#[derive(Debug, Default)]
pub struct Similarity {
    cases: u32,
    either_fails: u32,
    both_fail: u32,
    /// Of those, the ones with the same wrong answer.
    same_answer: u32,
    /// The same wrong answers that cannot be chance.
    telling: u32,
    /// The shared failures among inputs that were enumerated, where size alone explains no failure.
    enumerated: u32,
}

impl Similarity {
    pub fn between(groups: &[Group], left: &FailurePattern, right: &FailurePattern) -> Self {
        let mut similarity = Self::default();
        for (group, (own, other)) in
            groups.iter().filter(|group| !group.is_listed()).zip(left.0.iter().zip(&right.0))
        {
            let theirs: HashMap<_, _> = other.iter().map(|mark| (mark.index, mark.wrong)).collect();
            for (mark, theirs) in own.iter().filter_map(|mark| Some((mark, *theirs.get(&mark.index)?))) {
                let own = mark.wrong;
                let both = own.is_some() && theirs.is_some();
                similarity.cases += 1;
                similarity.either_fails += u32::from(own.is_some() || theirs.is_some());
                similarity.both_fail += u32::from(both);
                similarity.same_answer += u32::from(both && own == theirs);
                similarity.telling += u32::from(both && own == theirs && mark.is_telling);
                similarity.enumerated += u32::from(both && matches!(group.cases, Cases::All { .. }));
            }
        }
        similarity
    }

    /// The share of all failures that the two have in common.
    pub fn overlap(&self) -> f64 {
        share(self.both_fail, self.either_fails)
    }

    /// The share of all failures on which the two give the same answer.
    fn agreement(&self) -> f64 {
        share(self.same_answer, self.either_fails)
    }

    /// Any two solutions that fail nearly everything overlap, as do any two that fail only large
    /// inputs. So the wrong answers must agree too, unless the failures are few and telling.
    pub fn is_convincing(&self) -> bool {
        let same_answers = (self.both_fail >= 3 || self.telling > 0)
            && self.overlap() >= 0.6
            && share(self.same_answer, self.both_fail) >= 0.7;
        let same_rare_inputs =
            self.enumerated >= 8 && self.overlap() >= 0.95 && share(self.both_fail, self.cases) <= 0.1;
        same_answers || same_rare_inputs
    }

    pub fn clearly_beats(&self, rival: &Self) -> bool {
        let is_exact = self.agreement() == 1.0 && self.both_fail >= rival.same_answer + 3;
        self.overlap() - rival.overlap() >= 0.2 || self.agreement() - rival.agreement() >= 0.3 || is_exact
    }
}

fn share(part: u32, whole: u32) -> f64 {
    f64::from(part) / f64::from(whole.max(1))
}
