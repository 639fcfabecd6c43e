//! Gathers constraints from the pieces of a statement: whole lines, properties and alphabets.

use super::facts::{Facts, Fit};
use super::layout::Fields;
use super::phrases::{Kind, PHRASES};
use super::properties::{Mention, Numbering, Outcome};
use super::respell::{loosened, respellings};
use super::subjects::{Subject, Subjects};
use super::words::words;
use crate::problems::import::draft::Draft;

pub struct Reader<'a> {
    pub draft: &'a Draft,
    pub facts: Facts<'a>,
    pub fields: Vec<Fields>,
    pub subjects: &'a Subjects,
    pub numbering: &'a Numbering,
    pub prose: &'a [&'a str],
    /// Whether "you are given" introduces each array and string by name. What is promised is then said of the name.
    pub is_formal: bool,
}

impl<'a> Reader<'a> {
    pub fn new(
        draft: &'a Draft,
        facts: Facts<'a>,
        subjects: &'a Subjects,
        numbering: &'a Numbering,
        prose: &'a [&'a str],
    ) -> Self {
        let introductions = prose.iter().filter(|it| pattern!(r"(?i)\b(given|(represented|described|defined) (by|as|in)|an? ([\w-]+ ){0,3}(array|string|matrix|grid) \w+)\b").is_match(it));
        let introduced: Vec<_> = introductions.flat_map(|sentence| subjects.named_in(sentence)).collect();
        let is_formal = subjects.collections().iter().all(|it| introduced.contains(it));
        Self { draft, fields: Vec::new(), facts, subjects, numbering, prose, is_formal }
    }

    /// Whether the constraint language reads `text` in some spelling, which the examples meet.
    pub fn line(&mut self, text: &str) -> bool {
        let lines = respellings(text, self.subjects, self.facts.lines());
        lines.iter().any(|line| self.facts.keep(line))
            || lines.iter().any(|line| {
                loosened(line).iter().any(|looser| {
                    looser != line && self.facts.fit(line) == Fit::Broken && self.facts.keep(looser)
                })
            })
    }

    /// Whether `read` succeeds. If not, what it added is taken back.
    pub fn attempt(&mut self, read: impl FnOnce(&mut Self) -> bool) -> bool {
        let before = self.facts.clone();
        let is_read = read(self);
        if !is_read {
            self.facts = before;
        }
        is_read
    }

    /// The constraints that `read` adds, if it succeeds.
    pub fn added(&mut self, read: impl FnOnce(&mut Self) -> bool) -> Option<Vec<String>> {
        let known = self.facts.lines().len();
        self.attempt(read).then(|| self.facts.lines()[known..].to_vec())
    }

    /// Keeps a property of each named subject that can have it, or else of every argument that has it.
    pub fn keep(&mut self, mention: &Mention, named: &[&Subject]) -> Outcome {
        let arguments = self.subjects.arguments();
        let mut fitting: Vec<_> =
            named.iter().copied().filter(|subject| mention.applies_to(subject)).collect();
        let count = |kinds: &[Kind]| fitting.iter().filter(|subject| kinds.contains(&subject.kind)).count();
        if mention.property.is_relation {
            fitting.truncate(1);
        } else if count(&[Kind::Column]) == 1 {
            // In "intervals is sorted by start", the field is what is sorted.
            fitting.retain(|subject| subject.kind == Kind::Column);
        } else if count(&[Kind::Number]) < fitting.len() {
            // In "n distinct points", the number only counts the things that have the property.
            fitting.retain(|subject| subject.kind != Kind::Number);
        }
        let collections = self.subjects.collections();
        let others = if named.len() > 1 { named } else { &collections };
        let mut keep = |subject: &&Subject| mention.keep(subject, others, self.numbering, &mut self.facts);
        let outcome = fitting.iter().map(&mut keep).filter(|outcome| *outcome != Outcome::Inapplicable).min();
        outcome.unwrap_or_else(|| {
            let unnamed = if collections.is_empty() { &arguments } else { &collections };
            unnamed.iter().map(keep).max().unwrap_or(Outcome::Inapplicable)
        })
    }

    /// Reads "a string s of lowercase letters", and tells whether the clause is of that form.
    pub fn alphabet(&mut self, clause: &str, named: &[&Subject]) -> bool {
        let clause = PHRASES.clause.neutral.blanked(clause);
        let clause = &clause[..PHRASES
            .clause
            .meaning
            .find(&clause)
            .filter(|it| it.as_str().ends_with("ing"))
            .map_or(clause.len(), |it| it.start())];
        let Some(found) = PHRASES.clause.alphabet.captures(clause.trim_end()) else { return false };
        let mut texts = if named.is_empty() { self.subjects.arguments() } else { named.to_vec() };
        texts.retain(|subject| matches!(subject.kind, Kind::Text | Kind::Texts));
        let listed = pattern!(r"(^|, | and | or |letters |characters )([a-z])(,|$| and | or | only)");
        let mut alphabet = found[1].trim_end_matches(" only").to_owned();
        while listed.is_match(&alphabet) {
            alphabet = listed.replace(&alphabet, "$1'$2'$3").into_owned();
        }
        !texts.is_empty()
            && texts.iter().all(|subject| self.line(&format!("{} consists of {alphabet}", subject.item)))
    }

    /// Reads a line that lists the characters of some strings, in any words that do not arrange them.
    /// A word that is passed over could only have allowed more characters.
    pub fn listed_alphabet(&mut self, text: &str) -> bool {
        let phrases = &PHRASES.clause;
        let verb =
            pattern!(r"(?i)\b(?:only )?(?:consists?|contains?|comprises?|ha(?:s|ve)|is|are|will|can|may)\b")
                .find(text);
        let Some((subject, rest)) = verb.map(|verb| (&text[..verb.start()], &text[verb.end()..])) else {
            return false;
        };
        let mut texts = self.subjects.named_in(subject);
        if texts.is_empty() {
            texts.extend(self.subjects.collections().into_iter().filter(|it| !it.holds_numbers));
        }
        let others = phrases.characters.blanked(rest).replace("only", "");
        let parts: Vec<_> = phrases.characters.find_iter(rest).map(|it| it.as_str()).collect();
        let is_plain = self.unknown_words(subject).is_empty()
            && !pattern!(r"\[[^ij]|\.length").is_match(subject)
            && self.unknown_words(&others).len() <= 3
            && !others.contains(|c: char| c.is_ascii_digit() || "<>=".contains(c))
            && self.subjects.named_in(&others).is_empty()
            && [&phrases.logic, &phrases.arrangement].iter().all(|phrase| !phrase.is_match(&others));
        is_plain
            && !texts.is_empty()
            && !parts.is_empty()
            && self.attempt(|reader| {
                texts.iter().all(|it| {
                    let line = format!("{} consists of {}", it.path, parts.join(", "));
                    // Those of a sentence are the characters of its words.
                    reader.facts.keep(&line)
                        || (reader.facts.keep(&format!("{line}, spaces"))
                            && reader.facts.keep(&format!("words({})", it.path)))
                })
            })
    }

    /// `clause` without the values that its subjects are made of, if the constraints allow few already.
    pub fn without_composition(&self, clause: &str, named: &[&Subject]) -> String {
        let mut subjects = if named.is_empty() { self.subjects.arguments() } else { named.to_vec() };
        subjects.retain(|subject| subject.kind != Kind::Number);
        let is_settled =
            !subjects.is_empty() && subjects.iter().all(|it| self.facts.has_few_values(&it.name));
        if is_settled { PHRASES.clause.composition.blanked(clause) } else { clause.to_owned() }
    }

    /// Whether the property is of sums, gaps or the like, as in "distinct sums" and "no two gaps are equal".
    pub fn is_of_derived(&self, mention: &Mention, text: &str) -> bool {
        let words = &text[mention.at..mention.end];
        let nouns = pattern!(r"(?i)^no two (.*) (?:are|have|has|share)\b.*?(?:same (\w+))?$").captures(words);
        let nouns = nouns.iter().flat_map(|found| found.iter().skip(1).flatten()).map(|noun| noun.as_str());
        nouns
            .chain([&text[mention.end..]])
            .any(|noun| PHRASES.clause.counted.is_match(&self.subjects.masked(noun)))
    }

    /// The words of `text` that are neither names nor filler.
    pub fn unknown_words(&self, text: &str) -> Vec<String> {
        let rest = PHRASES.clause.filler.blanked(&self.subjects.masked(text));
        let is_singular_name = |word: &&str| !self.subjects.named_in(&format!("{word}s")).is_empty();
        words(&rest).filter(|word| !is_singular_name(word)).map(str::to_lowercase).collect()
    }
}
