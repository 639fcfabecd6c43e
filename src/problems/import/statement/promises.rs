//! Reads what a sentence says of the input. Each thing is kept by a constraint, restricts nothing, or stays unread.

use super::phrases::PHRASES;
use super::properties::{Outcome, mentions};
use super::reader::Reader;
use super::stance::{Stance, described};
use super::subjects::Subject;

/// How many words of the story may stand beside a property: "No two *stones* share a *square*".
const MAX_STORY_WORDS: usize = 3;

/// How many times one sentence may be cut.
const MAX_JOINTS: usize = 2;

impl<'a> Reader<'a> {
    /// The constraints that a sentence adds, and whether they keep all that it promises.
    pub fn read(&mut self, sentence: &str, stance: Stance) -> (Vec<String>, bool) {
        let known = self.facts.lines().len();
        let is_read = match stance {
            _ if self.answer(sentence) => true,
            Stance::Promise if self.is_of_story(sentence) => true,
            Stance::Promise => self.attempt(|reader| reader.promise(sentence)),
            Stance::Description => self.description(sentence, described(sentence).len()),
            Stance::Rule => self.description(sentence, 0),
            Stance::Aside => true,
        };
        (self.facts.lines()[known..].to_vec(), is_read)
    }

    /// Every word of a promise must be accounted for.
    pub fn promise(&mut self, sentence: &str) -> bool {
        let text = PHRASES.sentence.lead.replace(sentence.trim(), "");
        let text = text.trim_start_matches([' ', ',']);
        let paraphrase = pattern!(
            r" *\((?:i\.e\.|that is|in other words),? *([^()]*(?:\([^()]*\)[^()]*)*)\)|,? (?:i\.e\.|that is,|meaning(?: that)?|which means(?: that)?),? (.*)"
        );
        let other_words = paraphrase.captures(text).and_then(|found| found.get(1).or(found.get(2)));
        let text = paraphrase.replace_all(text, "");
        let text = PHRASES.sentence.afterthought.replace_all(&text, "");
        self.facts_in(&text, &[], MAX_JOINTS)
            || other_words.is_some_and(|words| self.facts_in(words.as_str(), &[], 1))
    }

    /// Whether `text` is one fact, or several that are joined. A later one may lean on the subject of the first.
    fn facts_in(&mut self, text: &str, inherited: &[&'a Subject], joints: usize) -> bool {
        let with_subject = |verb| inherited.first().map(|subject| format!("{} {verb}{text}", subject.name));
        if ["", "is "].into_iter().filter_map(with_subject).any(|line| self.line(&line))
            || self.attempt(|reader| reader.fact(text, inherited))
        {
            return true;
        }
        pattern!(r",? and (?:that )?|; |,? but |,? where |, ").find_iter(text).take(2 * joints).any(|joint| {
            let (first, second) = (&text[..joint.start()], &text[joint.end()..]);
            let named = Some(self.subjects.named_in(first))
                .filter(|it| !it.is_empty())
                .unwrap_or_else(|| inherited.to_vec());
            // "Exactly one start and one end" counts both, and "each value is odd and at most 9" has one subject.
            let shared =
                pattern!(r"(?i)^there (?:is|are) (?:exactly|at least|at most|only) |^.*? (?:is|are) ")
                    .find(first);
            let subject = pattern!(r"^(.*? )(?:is|are|has|have|consists?|contains?|will) ")
                .captures(first)
                .and_then(|it| it.get(1));
            let completed = Vec::from_iter(
                shared.into_iter().chain(subject).map(|words| format!("{}{second}", words.as_str())),
            );
            // Only a comparison can qualify another after "where".
            let is_condition = joint.as_str().contains("where") && !first.contains('<');
            first.contains(' ')
                && !is_condition
                && !pattern!(r"(?i)^(if|when|for|either)\b").is_match(first)
                && self.attempt(|reader| {
                    reader.facts_in(first, inherited, 0)
                        && (completed
                            .iter()
                            .any(|text| reader.line(text) || reader.count(text) || reader.answer(text))
                            || reader.facts_in(second, &named, joints - 1))
                })
        })
    }

    /// Whether `text` is one constraint, says nothing, or says no more than some properties that are now kept.
    fn fact(&mut self, text: &str, inherited: &[&'a Subject]) -> bool {
        let says_more =
            pattern!(r"[<≤;]|\b(and|but) (that|all|each|every|no|the \w+ (is|are))\b").is_match(text);
        let is_harmless =
            !says_more && (PHRASES.sentence.harmless.is_match(text) || self.names_nothing(text));
        if self.line(text)
            || self.answer(text)
            || self.count(text)
            || self.legend(text)
            || is_harmless
            || self.listed_alphabet(text)
        {
            return true;
        }
        let (found, rest) = mentions(text, self.subjects);
        let rest = PHRASES.clause.neutral.blanked(&rest);
        let story = self.unknown_words(&rest);
        let is_plain = story.len() <= MAX_STORY_WORDS
            && !rest.contains(['<', '>', '=', '"', '+', '*'])
            && !PHRASES.clause.derived.is_match(&self.subjects.masked(&rest))
            && !PHRASES.clause.restriction.is_match(&story.join(" "))
            && story.iter().all(|word| word.chars().all(char::is_alphabetic));
        let is_plain = is_plain && !found.iter().any(|it| self.is_of_derived(it, text));
        let named = Some(self.subjects.named_in(text)).filter(|named| !named.is_empty());
        let named = named.unwrap_or_else(|| inherited.to_vec());
        is_plain && !found.is_empty() && found.iter().all(|it| self.keep(it, &named) == Outcome::Kept)
    }

    /// Whether it only settles how the story runs, as "assume that each move takes one second" does.
    fn is_of_story(&self, text: &str) -> bool {
        let phrases = &PHRASES.clause;
        PHRASES.sentence.of_story.is_match(text)
            && self.is_formal
            && !PHRASES.sentence.of_outcome.is_match(text)
            && !text.contains(['<', '=', '>'])
            && !phrases.of_input.is_match(&self.subjects.masked(text))
            && [&phrases.logic, &phrases.quantified]
                .iter()
                .all(|phrase| !phrase.is_match(&text.replace("always ", "")))
            && mentions(text, self.subjects).0.is_empty()
    }

    /// Whether it only gives a number of the input another name, as `n == grid.length` does where no grid is given.
    fn names_nothing(&self, text: &str) -> bool {
        pattern!(r"^\w+ == \w+\.length\.?$").is_match(text)
            && self.unknown_terms(text).len() == 1
            && self.subjects.collections().is_empty()
    }
}
