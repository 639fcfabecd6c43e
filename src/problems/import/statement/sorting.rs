//! Puts each thing that a statement says of its input into `constraints` or into `unread`.

use super::constraints::{renamed, sift};
use super::{Statement, promises};
use crate::model::value::{Input, Interface};
use crate::problems::import::draft::{Draft, Unread, Why};

/// A line that may become a constraint.
struct Candidate {
    line: String,
    /// The statement's own words for it.
    source: String,
    is_from_prose: bool,
    /// Whether the line has exponents that the source lacks.
    is_doubtful: bool,
    refusal: Option<Why>,
}

impl Statement<'_> {
    /// The sentences `on_comparison` speak of the answer, and are dealt with.
    pub(super) fn add_constraints(&self, draft: &mut Draft, on_comparison: &[&str]) {
        let (interface, parameters) = (&draft.interface, draft.interface.parameters());
        let inputs: Vec<_> = draft.examples.iter().map(|(example, _)| example.input.clone()).collect();
        let own_names = self.example_names(&parameters).into_iter().zip(&parameters);
        let renames: Vec<_> = own_names.map(|(from, to)| (from, (*to).to_owned())).collect();
        let spelled = |line: &str| renamed(line, interface, &renames);
        let sentences: Vec<_> = self.sentences.iter().map(|sentence| spelled(sentence)).collect();
        let sentences: Vec<_> = sentences.iter().map(String::as_str).collect();

        let listed = self.stated.iter().filter(|line| !on_comparison.contains(&line.as_str()));
        let mut candidates: Vec<_> = listed.map(|line| self.candidate(spelled(line), false)).collect();
        let (outright, others): (Vec<&str>, _) = sentences.iter().partition(|it| promises::is_outright(it));
        candidates.extend(outright.into_iter().map(|sentence| self.candidate(sentence.to_owned(), true)));
        let derived = promises::derive(&sentences, interface, &inputs, &standing(&candidates));
        candidates.extend(derived.into_iter().map(|derived| Candidate {
            line: derived.line,
            is_doubtful: false,
            ..self.candidate(derived.sentence.to_owned(), true)
        }));
        refuse_misfits(&mut candidates, interface, &inputs);

        let understood = standing(&candidates);
        let unkept =
            others.into_iter().filter(|sentence| promises::is_unkept(sentence, &understood, &parameters));
        let unkept: Vec<_> = unkept.map(|sentence| (sentence.to_owned(), Why::Promise)).collect();
        if !self.reading.has_flat_powers {
            for doubtful in candidates.iter_mut().filter(|it| it.is_doubtful && it.refusal.is_none()) {
                doubtful.refusal = Some(Why::Power(doubtful.line.clone()));
            }
            // Other lines may use a name that a doubtful one defines.
            refuse_misfits(&mut candidates, interface, &inputs);
        }

        draft.constraints = standing(&candidates);
        let refused = candidates.into_iter().filter_map(|it| Some((it.source, it.refusal?)));
        for (text, why) in refused.chain(unkept) {
            if draft.unread.iter().all(|known| known.text != text) {
                draft.unread.push(Unread { text, why });
            }
        }
    }

    fn candidate(&self, source: String, is_from_prose: bool) -> Candidate {
        let restored = self.with_powers(&source);
        let is_doubtful = restored.is_some();
        Candidate {
            line: restored.unwrap_or_else(|| source.clone()),
            source,
            is_from_prose,
            is_doubtful,
            refusal: None,
        }
    }
}

/// The lines that nothing has refused.
fn standing(candidates: &[Candidate]) -> Vec<String> {
    candidates.iter().filter(|it| it.refusal.is_none()).map(|it| it.line.clone()).collect()
}

fn refuse_misfits(candidates: &mut [Candidate], interface: &Interface, inputs: &[Input]) {
    let refusals = sift(interface, &standing(candidates), inputs);
    for (candidate, refusal) in candidates.iter_mut().filter(|it| it.refusal.is_none()).zip(refusals) {
        candidate.refusal = refusal.map(|why| if candidate.is_from_prose { Why::Promise } else { why });
    }
}
