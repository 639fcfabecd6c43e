//! Puts each thing that a statement says of its input into `constraints` or into `unread`.

use super::constraints::{refusals, renamed};
use super::exponents::{restored, surely_restored};
use super::facts::Facts;
use super::properties::Numbering;
use super::reader::Reader;
use super::stance::{Stance, stance};
use super::subjects::Subjects;
use super::{Statement, fields, layout};
use crate::inputs::Constraints;
use crate::inputs::generate::{Domain, DomainError};
use crate::model::{Input, Interface};
use crate::problems::import::draft::{Draft, Unread, Why};

/// In bytes. No rule is this long, and each one is matched against hundreds of wordings.
const MAX_SENTENCE: usize = 1000;

/// A line that may become a constraint.
struct Candidate {
    line: String,
    /// The statement's own words for it.
    source: String,
    is_from_prose: bool,
    /// Whether the line has exponents that the source lacks.
    is_doubtful: bool,
    /// Whether the examples had a part in reading it.
    is_assumed: bool,
    refusal: Option<Why>,
}

impl Statement<'_> {
    /// The sentences `on_comparison` speak of the answer, and are dealt with.
    pub(super) fn add_constraints(&self, draft: &mut Draft, on_comparison: &[&str]) {
        let (interface, parameters) = (&draft.interface, draft.interface.parameters());
        let inputs = draft.inputs();
        let own_names = self.example_names(&parameters).into_iter().zip(&parameters);
        let renames: Vec<_> = own_names.map(|(from, to)| (from, (*to).to_owned())).collect();
        let spelled = |line: &str| renamed(line, interface, &renames);
        let is_short = |text: &str| text.len() <= MAX_SENTENCE;
        let prose = self.sentences.iter().zip(&self.leads).filter(|(sentence, _)| is_short(sentence));
        let (sentences, leads): (Vec<_>, Vec<_>) =
            prose.map(|(sentence, lead)| (spelled(sentence), lead.filter(|lead| is_short(lead)))).unzip();
        let sentences: Vec<_> = sentences.iter().map(String::as_str).collect();

        let listed =
            self.stated.iter().filter(|line| is_short(line) && !on_comparison.contains(&line.as_str()));
        let mut candidates: Vec<_> = listed.map(|line| self.candidate(&spelled(line), false)).collect();
        let derived = layout::derive(&sentences, interface, &inputs, &accepted(&candidates));
        candidates.extend(derived.into_iter().map(|it| Candidate::from_prose(it.line, it.sentence)));
        refuse_misfits(&mut candidates, interface, &inputs);

        let subjects = Subjects::new(interface, &accepted(&candidates), &inputs);
        let facts = Facts::new(interface, &accepted(&candidates), &inputs);
        let numbering = Numbering::new(interface, &self.prose);
        let mut reader = Reader::new(draft, facts, &subjects, &numbering, &sentences);
        candidates = read_listed(candidates, &mut reader);
        for (sentence, lead) in sentences.iter().zip(leads) {
            let stance = stance(sentence, lead);
            let promise = self.candidate(sentence, true);
            let (lines, is_read) = reader.read(&promise.line, stance);
            candidates.extend(lines.into_iter().map(|line| promise.reading(line)));
            if !is_read && (stance == Stance::Promise || !on_comparison.contains(sentence)) {
                candidates.push(Candidate { refusal: Some(Why::Promise), ..promise });
            }
        }
        refuse_contradictions(&mut candidates, interface, &inputs);
        let guessed = candidates.iter().find(|it| it.is_doubtful && it.refusal.is_none());
        if !self.reading.has_flat_powers && !self.has_kept_powers {
            draft.notes.extend(guessed.map(|it| {
                format!(
                    "The paste has lost its exponents, so they were put back, as in `{}`. Correct `constraints` if such a number was meant as written.",
                    it.line
                )
            }));
        } else if !self.reading.has_flat_powers {
            for doubtful in candidates.iter_mut().filter(|it| it.is_doubtful && it.refusal.is_none()) {
                doubtful.refusal = Some(Why::Power(doubtful.line.clone()));
            }
            // Other lines may use a name that a doubtful one defines.
            refuse_misfits(&mut candidates, interface, &inputs);
        }

        draft.constraints = accepted(&candidates);
        let assumed = candidates.iter().filter(|it| it.is_assumed && it.refusal.is_none());
        let assumed: Vec<_> = assumed.map(|it| format!("`{}`", it.line)).collect();
        if !assumed.is_empty() {
            draft.notes.push(format!(
                "The wording suggests {}, and the examples agree. Remove from `constraints` any that is not promised.",
                assumed.join(", ")
            ));
        }
        // Without English words, a long sentence is data or another language, and no promise.
        let worded =
            self.sentences.iter().copied().filter(|it| pattern!(r#"^[^"]*[A-Za-z] [A-Za-z]"#).is_match(it));
        let long = self.stated.iter().map(String::as_str).chain(worded).filter(|it| !is_short(it));
        let refused = candidates.into_iter().filter_map(|it| Some((it.source, it.refusal?)));
        for (text, why) in refused.chain(long.map(|text| (text.to_owned(), Why::NotUnderstood))) {
            if draft.unread.iter().all(|known| known.text != text) {
                draft.unread.push(Unread { text, why });
            }
        }
    }

    fn candidate(&self, source: &str, is_from_prose: bool) -> Candidate {
        let is_guess = !self.reading.has_flat_powers && !self.has_kept_powers;
        let restored = if is_guess { surely_restored(source) } else { self.with_powers(source) };
        let is_doubtful = restored.is_some();
        let line = restored.unwrap_or_else(|| source.to_owned());
        Candidate { is_from_prose, is_doubtful, ..Candidate::from_prose(line, source) }
    }
}

impl Candidate {
    fn from_prose(line: String, sentence: &str) -> Self {
        Self {
            line,
            source: sentence.to_owned(),
            is_from_prose: true,
            is_doubtful: false,
            is_assumed: false,
            refusal: None,
        }
    }

    /// One of the constraints that it comes to.
    fn reading(&self, line: String) -> Self {
        let is_doubtful = self.is_doubtful && line.contains('^');
        // `--powers` finds the exponents again in what is left unread.
        let source = if is_doubtful && line != self.line { flattened(&line) } else { self.source.clone() };
        let is_assumed = !self.line.contains(&line) && !line.contains("answer");
        Self { line, source, is_doubtful, is_assumed, refusal: None, ..*self }
    }

    /// Its readings, if it has any, which take its place if it was refused.
    fn with_readings(self, lines: Option<Vec<String>>) -> Vec<Self> {
        let Some(lines) = lines else { return vec![self] };
        let readings: Vec<_> = lines.into_iter().map(|line| self.reading(line)).collect();
        self.refusal.is_none().then_some(self).into_iter().chain(readings).collect()
    }

    /// What it comes to if the grammar of the prose reads it, where the constraint language did not.
    fn reread(self, reader: &mut Reader) -> Vec<Self> {
        if self.refusal.is_none() || self.is_from_prose {
            return vec![self];
        }
        // An example beyond 225 shows that it is 2^25.
        let is_broken = matches!(self.refusal, Some(Why::Contradicted(_)));
        for line in [self.line.clone()].into_iter().chain(restored(&self.line).filter(|_| is_broken)) {
            let (lines, is_read) = reader.read(&line, Stance::Promise);
            if is_read {
                return lines.into_iter().map(|line| self.reading(line)).collect();
            }
        }
        vec![self]
    }
}

/// Reads the listed lines that the constraint language did not, by ever looser readings.
fn read_listed(mut candidates: Vec<Candidate>, reader: &mut Reader) -> Vec<Candidate> {
    let reread = |candidates: Vec<Candidate>, reader: &mut Reader| {
        candidates.into_iter().flat_map(|candidate| candidate.reread(reader)).collect::<Vec<_>>()
    };
    let assume = |candidates: &mut Vec<Candidate>, reader: &mut Reader, read: &dyn Fn(&mut Reader)| {
        let known = reader.facts.lines().len();
        read(reader);
        let added = reader.facts.lines()[known..].iter();
        candidates.extend(
            added.map(|line| Candidate { is_assumed: true, ..Candidate::from_prose(line.clone(), line) }),
        );
    };
    // A line may need a name that a later one defines.
    candidates = reread(reread(candidates, reader), reader);

    let lines: Vec<_> = candidates.iter().map(|it| it.line.clone()).collect();
    let texts: Vec<_> = lines.iter().map(String::as_str).chain(reader.prose.iter().copied()).collect();
    assume(&mut candidates, reader, &|reader| reader.adopt(fields::find(&texts, reader.subjects)));
    let mut all = Vec::new();
    for candidate in candidates {
        let shared = reader.added(|reader| match candidate.refusal {
            Some(_) => reader.line_on_fields(&candidate.line),
            None => {
                reader.share_with_fields(&candidate.line);
                true
            }
        });
        all.extend(candidate.with_readings(shared));
    }

    let refused: Vec<_> = all.iter().filter(|it| it.refusal.is_some()).map(|it| it.line.clone()).collect();
    if refused.is_empty() {
        return all;
    }
    assume(&mut all, reader, &|reader| {
        reader.name_fields(&Vec::from_iter(refused.iter().map(String::as_str)))
    });
    all = reread(all, reader);
    let lacks = reader.facts.lacks();
    let bound = |candidate: Candidate| {
        let lines =
            reader.added(|reader| candidate.refusal.is_some() && reader.bound_all(&candidate.line, &lacks));
        candidate.with_readings(lines)
    };
    all.into_iter().flat_map(bound).collect()
}

fn flattened(line: &str) -> String {
    pattern!(r"\b(10|2)\^(\d)").replace_all(line, "$1$2").into_owned()
}

/// The lines that nothing has refused.
fn accepted(candidates: &[Candidate]) -> Vec<String> {
    candidates.iter().filter(|it| it.refusal.is_none()).map(|it| it.line.clone()).collect()
}

fn refuse_misfits(candidates: &mut [Candidate], interface: &Interface, inputs: &[Input]) {
    let refusals = refusals(interface, &accepted(candidates), inputs);
    for (candidate, refusal) in candidates.iter_mut().filter(|it| it.refusal.is_none()).zip(refusals) {
        candidate.refusal = refusal.map(|why| if candidate.is_from_prose { Why::Promise } else { why });
    }
}

/// Constraints for which no input can be built would stop every `submit`, so the last one to blame is left unread.
fn refuse_contradictions(candidates: &mut [Candidate], interface: &Interface, inputs: &[Input]) {
    refuse_misfits(candidates, interface, inputs);
    if candidates.iter().any(|it| it.refusal.is_some()) {
        return;
    }
    let lines: Vec<_> = candidates.iter().map(|it| it.line.as_str()).collect();
    let Ok(constraints) = Constraints::parse(interface, &lines) else { return };
    if let Err(DomainError::Unsatisfiable { lines, .. }) = Domain::new(&constraints)
        && let Some(culprit) = candidates.iter_mut().rfind(|it| lines.contains(&it.line))
    {
        culprit.refusal = Some(if culprit.is_from_prose { Why::Promise } else { Why::NotUnderstood });
        refuse_misfits(candidates, interface, inputs);
    }
}
