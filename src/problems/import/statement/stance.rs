//! How a sentence of the prose stands to the input, and where its task begins.

use regex_lite::Match;

use super::phrases::PHRASES;

/// How a sentence stands to the input.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stance {
    /// It is there to restrict the input.
    Promise,
    /// It may describe the input, up to where it sets the task.
    Description,
    /// It is a definition, a rule or a step of the task, and at most hints at the input.
    Rule,
    /// It is an illustration, or one in a list of conditions or steps.
    Aside,
}

/// The stance of a sentence of the prose. `lead` is the sentence that opens the list that it is in.
pub fn stance(sentence: &str, lead: Option<&str>) -> Stance {
    let phrases = &PHRASES.sentence;
    let of_list = lead.map(|lead| {
        let is_of_input = phrases.introduction.is_match(lead) && described(lead) == lead;
        match stance(lead, None) {
            Stance::Description if is_of_input && phrases.of_promises.is_match(lead) => Stance::Promise,
            Stance::Description if !is_of_input || phrases.of_steps.is_match(lead) => Stance::Rule,
            stance => stance,
        }
    });
    let described = described(sentence);
    let introduces = phrases.introduction.is_match(described);
    if phrases.illustration.is_match(sentence) {
        Stance::Aside
    } else if phrases.promise.is_match(&phrases.supposition.blanked(sentence))
        || of_list == Some(Stance::Promise)
    {
        Stance::Promise
    } else if introduces && described.to_lowercase().contains("given") {
        Stance::Description
    } else if matches!(of_list, Some(Stance::Rule | Stance::Aside)) {
        Stance::Aside
    } else if !introduces && is_rule(described) {
        Stance::Rule
    } else {
        Stance::Description
    }
}

/// The sentence up to its task.
pub fn described(sentence: &str) -> &str {
    let phrases = &PHRASES.sentence;
    // Before an article, any first word that is no word of grammar is the verb of a task.
    let first = pattern!(r"^([A-Z][a-z]+) (?:the|an?|all|each|every|any|exactly|at most|at least) ")
        .captures(sentence);
    if first.is_some_and(|found| !phrases.opener.is_match(&found[1])) {
        return "";
    }
    // An argument may be called `count` or `group`.
    let is_verb = |found: &Match| {
        let is_noun =
            pattern!(r"^(\[|\.length| (is|are|where|of length)\b|[.,]|$)").is_match(&sentence[found.end()..]);
        !is_noun || found.as_str().to_lowercase().starts_with("you")
    };
    let task = phrases.task.find_iter(sentence).find(is_verb).map(|found| found.start());
    // After "Given ...," any word that does not go on describing is the task's verb.
    let mut commas =
        pattern!(r", [a-z]{3,} (?:the|all|an?|it|them|every|each|true|if|whether|only|this|these)\b")
            .find_iter(sentence);
    let comma = commas
        .find(|found| sentence.starts_with("Given") && !phrases.continuation.is_match(&found.as_str()[2..]));
    &sentence[..task.into_iter().chain(comma.map(|found| found.start())).min().unwrap_or(sentence.len())]
}

pub fn is_rule(text: &str) -> bool {
    PHRASES.sentence.rule.is_match(&PHRASES.clause.neutral.blanked(text))
}
