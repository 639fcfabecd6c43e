//! Gathers constraints from the pieces of a statement: whole lines, properties, counts and alphabets.

use super::facts::{Facts, Fit};
use super::legend;
use super::phrases::{Kind, PHRASES};
use super::properties::{Mention, Numbering, Outcome};
use super::respell::respellings;
use super::subjects::{Subject, Subjects};
use super::words::words;

pub struct Reader<'a> {
    pub facts: Facts<'a>,
    pub subjects: &'a Subjects,
    pub numbering: &'a Numbering,
    pub prose: &'a [&'a str],
}

impl Reader<'_> {
    /// Whether the constraint language reads `text` in some spelling, which the examples meet.
    pub fn line(&mut self, text: &str) -> bool {
        respellings(text, self.subjects, self.facts.lines()).iter().any(|line| match self.facts.fit(line) {
            Fit::New => {
                self.facts.add(line);
                true
            }
            fit => fit == Fit::Known,
        })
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
        let collections: Vec<_> = arguments.iter().copied().filter(|it| it.kind != Kind::Number).collect();
        let others = if named.len() > 1 { named } else { &collections };
        let mut keep = |subject: &&Subject| mention.keep(subject, others, self.numbering, &mut self.facts);
        let outcome = fitting.iter().map(&mut keep).filter(|outcome| *outcome != Outcome::Inapplicable).min();
        outcome.unwrap_or_else(|| {
            let unnamed = if collections.is_empty() { &arguments } else { &collections };
            unnamed.iter().map(keep).max().unwrap_or(Outcome::Inapplicable)
        })
    }

    /// Reads "there is at least one thief", where the prose tells which value a thief is.
    pub fn count(&mut self, text: &str) -> bool {
        let Some(found) = PHRASES.clause.count.captures(text) else { return false };
        let relation = match found[1].to_lowercase().as_str() {
            "at least" => ">=",
            "at most" => "<=",
            _ => "==",
        };
        // The last word that tells something: "water cell", "seat is empty".
        let is_telling = |word: &&str| *word == "empty" || !self.unknown_words(word).is_empty();
        let noun = words(&found[2]).filter(is_telling).last();
        let mut collections = self.subjects.arguments();
        collections.retain(|subject| subject.kind != Kind::Number);
        match (&collections[..], noun.and_then(|noun| legend::value_for(noun, self.prose))) {
            ([only], Some(value)) if !PHRASES.clause.derived.is_match(&found[2]) => ["", "[i]", "[j]"]
                .iter()
                .any(|index| self.line(&format!("count({}{index} == {value}) {relation} 1", only.item))),
            _ => false,
        }
    }

    /// Reads "a string s of lowercase letters", and tells whether the clause is of that form.
    pub fn alphabet(&mut self, clause: &str, named: &[&Subject]) -> bool {
        let Some(found) = PHRASES.clause.alphabet.captures(clause) else { return false };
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
