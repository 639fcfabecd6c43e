//! Cuts a description of the input into clauses, and tells what each does.

use regex_lite::Match;

use super::phrases::{Kind, PHRASES};
use super::properties::mentions;
use super::stance::is_rule;
use super::subjects::{Subject, Subjects};

pub struct Clause<'t, 's> {
    /// Without the word that joins it to the one before.
    pub text: &'t str,
    pub role: Role,
    /// What it speaks of, which an earlier clause may have named.
    pub named: Vec<&'s Subject>,
}

/// What a clause of a description does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// "You are given a sorted array nums". The words that qualify the argument must be known.
    Introduction,
    /// "where each value appears twice". Every word must be known.
    Claim,
    /// It goes on telling what an argument stands for.
    Meaning,
    /// "The meetings in spans do not overlap". It names an argument, so it must hold no word of logic.
    Remark,
    /// It names no argument. Only a property or a quantifier makes it a promise.
    Story,
    /// It defines something or sets a condition, and at most hints at the input.
    Rule,
}

pub fn clauses<'t, 's>(text: &'t str, subjects: &'s Subjects) -> Vec<Clause<'t, 's>> {
    let is_introduction = PHRASES.sentence.introduction.is_match(text);
    let (mut found, mut role, mut named) = (Vec::new(), Role::Story, Vec::<&Subject>::new());
    // Whether the clause before ends on an argument or its items, so that a "that" speaks of those.
    let mut follows_input = false;
    for (index, clause) in pieces(text, subjects).into_iter().enumerate() {
        let opener =
            pattern!(r"(?i)^\(?(?:(that|which|whose)|where|in which|such that|so that|but|and|while)\b ?")
                .captures(clause);
        let is_relative = opener.as_ref().is_some_and(|found| found.get(1).is_some());
        let body = clause[opener.map_or(0, |found| found[0].len())..].trim_matches(['(', ' ']);
        let masked = subjects.masked(body);
        let is_new_argument = pattern!(r"^(an?|two|another) ([\w-]+,? ){1,5}@( |,|$)")
            .find(&masked)
            .is_some_and(|it| !it.as_str().contains(" is ") && !masked[it.end()..].starts_with("is "));
        let has_meaning = meaning_at(&masked).is_some();
        let is_predicate = is_relative || pattern!(r"^and (is|are|has|have)\b").is_match(clause);
        let is_claim = if is_predicate {
            matches!(role, Role::Introduction | Role::Claim)
                && (!is_relative || follows_input)
                && (named.iter().any(|it| it.kind != Kind::Number)
                    || (!named.is_empty() && pattern!(r"^(is|are) ").is_match(body)))
        } else {
            PHRASES.clause.of_argument.is_match(&masked) && !clause.starts_with("and the")
        };
        let is_given =
            PHRASES.sentence.introduction.is_match(body) && PHRASES.clause.of_input.is_match(&masked);
        let own = subjects.named_in(body);
        role = match role {
            _ if index > 0 && is_rule(body) && !body.contains("given") && !is_new_argument => Role::Rule,
            Role::Meaning if is_relative => Role::Meaning,
            _ if is_given || (is_new_argument && is_introduction && role != Role::Rule) => Role::Introduction,
            _ if role == Role::Rule || is_rule(body) => Role::Rule,
            _ if is_claim && has_meaning => Role::Introduction,
            _ if is_claim => Role::Claim,
            Role::Meaning => Role::Meaning,
            Role::Introduction | Role::Remark => Role::Remark,
            _ if own.iter().any(|it| it.kind != Kind::Number) || PHRASES.clause.of_items.is_match(body) => {
                Role::Remark
            }
            _ => Role::Story,
        };
        if is_predicate {
            named.extend(own.into_iter().filter(|it| !named.contains(it)).collect::<Vec<_>>());
        } else if !own.is_empty() || clause.starts_with("and a") {
            named = own;
        }
        let last_words = pattern!(r"(?:\S+ ){0,2}\S+$").find(&masked).map_or("", |it| it.as_str());
        follows_input =
            PHRASES.clause.of_input.is_match(last_words) && !pattern!(r"^There are").is_match(body);
        found.push(Clause { text: body, role, named: named.clone() });
        if has_meaning && role != Role::Rule {
            role = Role::Meaning;
        }
    }
    found
}

/// Where a clause starts to tell what an argument stands for. "Is the reverse of" tells more than that.
pub fn meaning_at(masked: &str) -> Option<usize> {
    let relates = |found: &Match| {
        pattern!(r"^ (same|reverse|result|only|concatenation|union|inverse)\b")
            .is_match(&masked[found.end()..])
    };
    PHRASES.clause.meaning.find_iter(masked).find(|found| !relates(found)).map(|found| found.start())
}

/// Cuts before each word that starts a clause, and at brackets that hold words.
fn pieces<'t>(text: &'t str, subjects: &Subjects) -> Vec<&'t str> {
    let starts = PHRASES.clause.start.find_iter(text).map(|found| found.start());
    let marks = pattern!(r"; |, (?:an?|each|every|all|no|two|the|there)\b| \([a-z]+ [a-z]")
        .find_iter(text)
        .map(|found| found.start() + 1);
    let mut cuts: Vec<_> = starts.chain(marks).chain([0, text.len()]).collect();
    let (whole, _) = mentions(text, subjects);
    cuts.retain(|cut| whole.iter().all(|mention| !(mention.at + 1..mention.end).contains(cut)));
    cuts.sort_unstable();
    cuts.windows(2)
        .map(|cut| text[cut[0]..cut[1]].trim_matches([' ', ',', ';', '.', ':']))
        .filter(|it| !it.is_empty())
        .collect()
}
