//! Promises about the answer, which a solution can vet: "the answer fits in 32 bits".

use super::phrases::PHRASES;
use super::reader::Reader;
use super::respell::with_operators;
use crate::inputs::Constraints;

impl Reader<'_> {
    /// Adds the constraint that says all that `sentence` does, if the examples' answers meet it.
    pub fn answer(&mut self, sentence: &str) -> bool {
        let text = PHRASES.sentence.lead.replace(sentence.trim(), "");
        let text = pattern!(r" *\((?:i\.e\.|that is)[^()]*\)|,? i\.?e\.?$").replace_all(&text, "");
        let text = with_operators(&self.as_answer(text.trim_matches([' ', ',', '.'])));
        let promises = PHRASES.answer.promises.iter().filter(|(wording, _)| wording.is_match(&text));
        let lines = promises.map(|(wording, spelling)| wording.replace(&text, spelling));
        let lines =
            lines.flat_map(|line| ["answer", "answer[i]"].map(|it| line.replace("items(answer)", it)));
        // A search that stops at the bound returns it for an input whose true answer is beyond.
        let strict = |line: &str| pattern!(r"(answer(?:\[i\])?) <=").replace(line, "$1 <").into_owned();
        let Some(line) = lines.flat_map(|line| [strict(&line), line]).find(|line| self.is_met(line)) else {
            return false;
        };
        if !self.facts.lines().contains(&line) {
            self.facts.add(&line);
        }
        true
    }

    /// Puts "the answer" for a subject that is, word for word, what the task says to return.
    fn as_answer(&self, text: &str) -> String {
        let subject =
            pattern!(r"^[Tt]he ((?:[\w-]+ ){1,8}?)(?:is|will|fits?|does|can|always)\b").captures(text);
        let is_returned = |subject: &str| {
            let tasks =
                self.prose.iter().filter_map(|it| pattern!(r"(?i)\b(?:return|find) the (.*)").captures(it));
            self.subjects.named_in(subject).is_empty()
                && tasks.into_iter().any(|task| task[1].replace(['.', ','], " ").starts_with(subject))
        };
        match subject.and_then(|found| found.get(1)).filter(|it| is_returned(it.as_str())) {
            Some(subject) => format!("the answer {}", &text[subject.end()..]),
            None => text.to_owned(),
        }
    }

    fn is_met(&self, line: &str) -> bool {
        Constraints::parse(&self.draft.interface, &[line]).is_ok_and(|constraints| {
            self.draft.examples.iter().all(|(example, _)| {
                example
                    .expected
                    .as_ref()
                    .is_none_or(|it| constraints.broken_by_answer(&example.input, it).is_none())
            })
        })
    }
}
