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
        // Where each argument is introduced by name, "a good pair has ..." is said of any, and not of one of them.
        let subject = pattern!(
            r"^(?:Note(?: that|:) )?[Aa]n? ((?:[\w-]+ ){1,3}?)(?:is|has|consists|of|in|with|contains|\w+s) "
        )
        .captures(sentence);
        let is_definition = self.is_formal
            && subject.is_some_and(|found| {
                self.subjects.named_in(&found[1]).is_empty() && !PHRASES.clause.singled_out.is_match(sentence)
            });
        let (description, rest) = sentence.split_at(if is_definition { 0 } else { length });
        let (text, mut is_read) = self.bounds_in_brackets(&PHRASES.sentence.lead.replace(description, ""));
        let (mut is_introduced, mut is_scenery) = (false, self.is_formal);
        for Clause { text, role, named } in clauses(text.trim_start(), self.subjects) {
            is_introduced |= role == Role::Introduction;
            // Where each argument is introduced by name, what comes before any name or noun for one is scenery.
            is_scenery &= named.iter().all(|it| it.kind == Kind::Number)
                && !text.to_lowercase().contains("given")
                && !PHRASES.clause.of_input.is_match(text)
                && !PHRASES.clause.of_graph.is_match(text);
            let role = if is_scenery && matches!(role, Role::Introduction | Role::Remark) && named.is_empty()
            {
                Role::Story
            } else {
                role
            };
            is_read &= self.clause(text, role, &named, is_introduced);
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

    /// `is_introduced` tells whether its sentence has introduced an argument so far.
    fn clause(&mut self, clause: &str, role: Role, named: &[&'a Subject], is_introduced: bool) -> bool {
        if role == Role::Rule {
            return self.hints(clause);
        }
        if role != Role::Meaning && (self.line(clause) || self.count(clause) || self.legend(clause)) {
            return true;
        }
        let subject = named.iter().find(|it| it.kind != Kind::Number).or(named.first());
        if role == Role::Claim && subject.is_some_and(|it| self.line(&format!("{} {clause}", it.name))) {
            return true;
        }
        if role == Role::Claim && clause.contains(" and ") && self.attempt(|reader| reader.promise(clause)) {
            return true;
        }
        let phrases = &PHRASES.clause;
        let is_of_input = matches!(role, Role::Introduction | Role::Claim);
        let (rest, is_kept) = self.properties(clause, named, role);
        let has_alphabet = (is_of_input || role == Role::Remark) && self.alphabet(clause, named);
        let rest = squeezed(&self.subjects.masked(&self.without_composition(&rest, named)));
        let before_meaning = &rest[..meaning_at(&rest).unwrap_or(rest.len())];
        let is_quantified = phrases.quantified.is_match(before_meaning);
        let is_event = self.is_formal
            && phrases.passive.is_match(&rest)
            && !phrases.shaping.is_match(&rest)
            && !phrases.logic.is_match(&rest)
            && is_kept;
        let is_action = role != Role::Introduction
            && (is_event || phrases.action.is_match(&self.subjects.masked(clause)));
        // Nothing is left of "digits from 0 to 9 only" to be restricted.
        let is_spent = self.unknown_words(before_meaning).iter().all(|word| word == "just");
        let has_logic = !has_alphabet
            && phrases
                .logic
                .find_iter(before_meaning)
                .any(|word| !is_spent || !["only", "just"].contains(&word.as_str()));
        let is_accounted_for = match role {
            _ if PHRASES.sentence.harmless.is_match(clause) => true,
            _ if self.has_kinds_of_rows() && phrases.kinds.is_match(clause) => true,
            Role::Claim | Role::Remark if is_action && !is_quantified => return true,
            Role::Claim => has_alphabet || self.is_empty_claim(clause, &rest, is_introduced),
            Role::Remark if self.is_formal && !is_introduced && !phrases.of_part.is_match(&rest) => {
                return !is_quantified && (is_kept || !phrases.is_stative.is_match(clause));
            }
            Role::Introduction | Role::Remark => {
                !phrases.restriction.is_match(&rest)
                    && !is_quantified
                    && !has_logic
                    && self.knows_modifiers(before_meaning)
            }
            Role::Story => !is_quantified,
            Role::Meaning | Role::Rule => true,
        };
        is_kept && is_accounted_for
    }

    /// Whether a claim restricts nothing. `rest` is what is left of it without its properties, and masked.
    fn is_empty_claim(&self, clause: &str, rest: &str, is_introduced: bool) -> bool {
        let phrases = &PHRASES.clause;
        if rest.contains(['<', '>', '=', '≤']) {
            // Outside an introduction, an equation with some other index is a step's condition.
            return self.is_formal && !is_introduced && pattern!(r"\[([^i]|\w\w+)\]").is_match(clause);
        }
        // "All the weights in nums" is only nums.
        let subject = pattern!(r"^(?:[\w-]+ )+(?:of|in) @")
            .find(rest)
            .filter(|it| !phrases.derived.is_match(it.as_str()));
        let unknown = self.unknown_words(&rest[subject.map_or(0, |found| found.end())..]);
        let is_plain = !phrases.logic.is_match(rest) && !phrases.mathematical.is_match(&unknown.join(" "));
        let tells_role = phrases.role.is_match(clause)
            && !phrases.mathematical.is_match(rest.rsplit(' ').next().unwrap_or_default());
        unknown.is_empty()
            || (is_plain && (tells_role || (self.is_formal && !phrases.is_stative.is_match(clause))))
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
            // What the examples deny of every argument is said of something else: "balls of k distinct colours".
            let is_of_story = self.is_formal
                && mention.property.needs_claim
                && !is_claim
                && role == Role::Introduction
                && named.iter().all(|it| it.kind == Kind::Number);
            if self.is_of_derived(&mention, &text) {
                is_kept &= !(is_of_input || is_claim);
            } else if is_of_input
                || is_claim
                || !mention.property.needs_claim
                || phrases.is_said_of_all.is_match(before)
            {
                is_kept &= self.keep(&mention, named) != Outcome::Unkept
                    || is_of_story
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
        let mut is_kept = true;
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
                let outcome = self.keep(mention, &self.subjects.named_in(before));
                // "You can get from any town to any other" only starts like a task.
                is_kept &= outcome != Outcome::Unkept || !text[mention.at..].starts_with("You can");
            }
        }
        let task = self.subjects.masked(&rest[..goal]);
        is_kept
            && (!PHRASES.sentence.task.is_match(&task) || !task.contains('@') || self.knows_modifiers(&task))
    }

    fn knows_modifiers(&self, masked: &str) -> bool {
        let masked = squeezed(masked);
        let found = PHRASES.clause.modifiers.captures_iter(&masked);
        let modifiers: Vec<_> = found.filter_map(|found| found.iter().skip(1).flatten().next()).collect();
        // A word before one of these qualifies something else.
        let joint = pattern!(r"\b(an?|the|of|in|that|which|takes|with|and|is|to|for|by|on|as|from)\b");
        modifiers.iter().all(|words| {
            self.unknown_words(
                &PHRASES.clause.measure.blanked(joint.split(words.as_str()).last().unwrap_or_default()),
            )
            .is_empty()
        })
    }
}

/// Enough of `text` to hold a noun with its name.
fn first_words(text: &str) -> &str {
    pattern!(r"^ *(?:\S+ *){0,5}").find(text).map_or("", |found| found.as_str())
}

/// Whether the wording of a property is a claim by itself, as "no two are equal" is and "sorted" is not.
fn is_whole_claim(wording: &str) -> bool {
    pattern!(r"(?i)^(you can|it is possible|no|never|at most|each|every|any|from (any|every|each)|appears?|occurs?)\b")
        .is_match(wording)
}

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
