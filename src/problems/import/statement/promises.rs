//! Reads what a sentence says of the input. Each thing is kept by a constraint, restricts nothing, or stays unread.

use super::phrases::PHRASES;
use super::properties::{Outcome, mentions};
use super::reader::Reader;
use super::stance::{Stance, described};
use super::subjects::Subject;

/// How many words of the story may stand beside a property: "No two *stones* share a *square*".
const MAX_STORY_WORDS: usize = 2;

impl<'a> Reader<'a> {
    /// The constraints that a sentence adds, and whether they keep all that it promises.
    pub fn read(&mut self, sentence: &str, stance: Stance) -> (Vec<String>, bool) {
        let before = self.facts.clone();
        let is_read = match stance {
            Stance::Promise => self.promise(sentence),
            Stance::Description => self.description(sentence, described(sentence).len()),
            Stance::Rule => self.description(sentence, 0),
            Stance::Aside => true,
        };
        let added = self.facts.lines()[before.lines().len()..].to_vec();
        if is_read || stance != Stance::Promise {
            return (added, is_read);
        }
        self.facts = before;
        (Vec::new(), false)
    }

    /// Every word of a promise must be accounted for.
    fn promise(&mut self, sentence: &str) -> bool {
        let text = PHRASES.sentence.lead.replace(sentence.trim(), "");
        let text = text.trim_start_matches([' ', ',']);
        let paraphrase = pattern!(r" *\((?:i\.e\.|that is),? *([^()]*(?:\([^()]*\)[^()]*)*)\)");
        let other_words = paraphrase.captures(text).map(|found| found[1].to_owned());
        let text = paraphrase.replace_all(text, "");
        if self.fact(&text, &[]) || other_words.is_some_and(|words| self.fact(&words, &[])) {
            return true;
        }
        let named = self.subjects.named_in(&text);
        // The second half may lean on the subject of the first.
        let joints: Vec<_> = pattern!(r",? and |; |, ").find_iter(&text).take(4).collect();
        joints.iter().any(|joint| {
            let before = self.facts.clone();
            let (first, second) = (&text[..joint.start()], &text[joint.end()..]);
            let with_subject = |verb| named.first().map(|subject| format!("{} {verb}{second}", subject.name));
            let is_read = first.contains(' ')
                && self.fact(first, &[])
                && (["", "is "].into_iter().filter_map(with_subject).any(|line| self.line(&line))
                    || self.fact(second, &named));
            if !is_read {
                self.facts = before;
            }
            is_read
        })
    }

    /// Whether `text` is one constraint, says nothing, or says no more than some properties that are now kept.
    fn fact(&mut self, text: &str, inherited: &[&'a Subject]) -> bool {
        let says_more =
            pattern!(r"[<≤;]|\b(and|but) (that|all|each|every|no|the \w+ (is|are))\b").is_match(text);
        if self.line(text) || self.count(text) || (PHRASES.sentence.harmless.is_match(text) && !says_more) {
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
}
