//! Reads the prose that describes the input without calling it a promise.

use regex_lite::Captures;

use super::clauses::{Clause, Role, clauses, meaning_at};
use super::phrases::{Kind, PHRASES};
use super::properties::{Outcome, keep_hinted, mentions};
use super::reader::Reader;
use super::stance::described;
use super::subjects::Subject;

impl<'a> Reader<'a> {
    /// Adds the constraints that a sentence gives, and tells whether they keep all that it says of the input.
    /// Its first `length` bytes describe the input, and the rest can only hint.
    pub fn description(&mut self, sentence: &str, length: usize) -> bool {
        let (description, rest) = sentence.split_at(length);
        let (text, mut is_read) = self.bounds_in_brackets(&PHRASES.sentence.lead.replace(description, ""));
        for Clause { text, role, named } in clauses(text.trim_start(), self.subjects) {
            is_read &= self.clause(text, role, &named);
        }
        // What happened before the input was made is story too, whatever its form.
        let is_past = pattern!(r"\b(was|were|had been)\b").is_match(sentence);
        let story = PHRASES.clause.neutral.blanked(if is_past { described(sentence) } else { description });
        keep_hinted(&self.subjects.masked(&story), self.subjects, &mut self.facts);

        let counts_values =
            |line: &String| pattern!(r"frequency\(|(appears?|occurs?) .*(twice|times)").is_match(line);
        let presumes =
            PHRASES.sentence.presumption.is_match(rest) && !self.facts.lines().iter().any(counts_values);
        self.hints(rest) && is_read && !presumes
    }

    /// Takes the comparisons out of "two integers lo and hi (lo <= hi)", and tells whether they were read.
    fn bounds_in_brackets(&mut self, text: &str) -> (String, bool) {
        let mut is_read = true;
        let bracketed = pattern!(r" ?\(((?:[^()i]|i[^.()])[^()]*[<>≤≥][^()]*)\)");
        let rest = bracketed.replace_all(text, |found: &Captures| {
            let is_of_index = pattern!(r"\b[ij]\b *[<>≤≥]|[<>≤≥]=? *[ij]\b").is_match(&found[1]);
            is_read &= self.line(&found[1]) || is_of_index || self.subjects.named_in(&found[1]).is_empty();
            ""
        });
        (rest.into_owned(), is_read)
    }

    fn clause(&mut self, clause: &str, role: Role, named: &[&'a Subject]) -> bool {
        if role == Role::Rule {
            return self.hints(clause);
        }
        let with_subject =
            named.iter().find(|it| it.kind != Kind::Number).map(|it| format!("{} {clause}", it.name));
        if role != Role::Meaning && (self.line(clause) || self.count(clause)) {
            return true;
        }
        if role == Role::Claim && with_subject.is_some_and(|line| self.line(&line)) {
            return true;
        }
        let phrases = &PHRASES.clause;
        let is_of_input = matches!(role, Role::Introduction | Role::Claim);
        let (rest, is_kept) = self.properties(clause, named, role);
        let rest = squeezed(&self.subjects.masked(&rest));
        let has_alphabet = (is_of_input || role == Role::Remark) && self.alphabet(clause, named);
        let before_meaning = &rest[..meaning_at(&rest).unwrap_or(rest.len())];
        let is_accounted_for = match role {
            _ if PHRASES.sentence.harmless.is_match(clause) => true,
            Role::Claim => {
                // "All the weights in nums" is only nums.
                let subject = pattern!(r"^(?:[\w-]+ )+(?:of|in) @")
                    .find(&rest)
                    .filter(|it| !phrases.derived.is_match(it.as_str()));
                let predicate = &rest[subject.map_or(0, |found| found.end())..];
                has_alphabet
                    || (self.unknown_words(predicate).is_empty() && !rest.contains(['<', '>', '=', '≤']))
            }
            Role::Introduction | Role::Remark => {
                !phrases.restriction.is_match(&rest)
                    && !phrases.quantified.is_match(&rest)
                    && (has_alphabet || !phrases.logic.is_match(before_meaning))
                    && self.knows_modifiers(before_meaning)
            }
            Role::Story => !phrases.quantified.is_match(&rest),
            Role::Meaning | Role::Rule => true,
        };
        is_kept && is_accounted_for
    }

    /// Keeps the properties that a clause names. Gives its other words, and whether those of the input were kept.
    fn properties(&mut self, clause: &str, named: &[&'a Subject], role: Role) -> (String, bool) {
        let phrases = &PHRASES.clause;
        // "Connected by at most one edge" is a property, though "connected by" is none.
        let text =
            if clause.contains("at most one") { clause.to_owned() } else { phrases.neutral.blanked(clause) };
        let (found, rest) = mentions(&text, self.subjects);
        let mut is_kept = true;
        for mention in found {
            // In "an array nums and positive integer k", the property is k's.
            let next = pattern!(r"^ (?:integer|number) \w+").find(&text[mention.end..]);
            let own = next.map(|next| self.subjects.named_in(next.as_str())).filter(|own| !own.is_empty());
            let named = own.as_deref().unwrap_or(named);
            let before = &text[..mention.at];
            let is_in_meaning = meaning_at(&self.subjects.masked(before)).is_some();
            let is_of_input = matches!(role, Role::Introduction | Role::Claim);
            let is_claim = is_whole_claim(&text[mention.at..]);
            if self.is_of_derived(&mention, &text) {
                is_kept &= !(is_of_input || is_claim);
            } else if is_of_input
                || is_claim
                || !mention.property.needs_claim
                || phrases.is_said_of_all.is_match(before)
            {
                is_kept &= self.keep(&mention, named) != Outcome::Unkept
                    || !(is_claim || (!is_in_meaning && (is_of_input || role == Role::Remark)));
            }
        }
        (phrases.neutral.blanked(&rest), is_kept)
    }

    /// Keeps a property that a task or a rule only mentions, if every example has it.
    fn hints(&mut self, text: &str) -> bool {
        let phrases = &PHRASES.clause;
        let text = phrases.neutral.blanked(text);
        let (found, rest) = mentions(&text, self.subjects);
        let goal = PHRASES.sentence.goal.find(&text).map_or(text.len(), |found| found.start());
        for mention in &found {
            if self.is_of_derived(mention, &text) {
                continue;
            }
            let before = &text[..mention.at];
            let qualifies_input = phrases.qualifies_input.is_match(before)
                && phrases.of_input.is_match(&self.subjects.masked(first_words(&text[mention.at..])));
            if qualifies_input {
                self.keep(mention, &self.subjects.named_in(first_words(&text[mention.end..])));
            } else if mention.at < goal
                && (phrases.is_said_of_input.is_match(&self.subjects.masked(before))
                    || (is_whole_claim(&text[mention.at..]) && !mention.property.needs_claim))
            {
                self.keep(mention, &self.subjects.named_in(before));
            }
        }
        let task = self.subjects.masked(&rest[..goal]);
        !PHRASES.sentence.task.is_match(&task) || !task.contains('@') || self.knows_modifiers(&task)
    }

    fn knows_modifiers(&self, masked: &str) -> bool {
        let masked = squeezed(masked);
        let found = PHRASES.clause.modifiers.captures_iter(&masked);
        let modifiers: Vec<_> = found.filter_map(|found| found.iter().skip(1).flatten().next()).collect();
        // A word before one of these qualifies something else.
        let joint = pattern!(r"\b(an?|the|of|in|that|which|takes|with|and|is|to|for|by|on|as|from)\b");
        modifiers.iter().all(|words| {
            self.unknown_words(joint.split(words.as_str()).last().unwrap_or_default()).is_empty()
        })
    }
}

/// Enough of `text` to hold a noun with its name.
fn first_words(text: &str) -> &str {
    pattern!(r"^ *(?:\S+ *){0,5}").find(text).map_or("", |found| found.as_str())
}

/// Whether the wording of a property is a claim by itself, as "no two are equal" is and "sorted" is not.
fn is_whole_claim(wording: &str) -> bool {
    pattern!(r"(?i)^(no|never|at most|each|every|any|from (any|every|each)|appears?|occurs?)\b")
        .is_match(wording)
}

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
