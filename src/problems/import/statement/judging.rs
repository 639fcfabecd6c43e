//! What a statement says of how answers are compared, and of its limits.

use std::time::Duration;

use super::examples::Written;
use super::phrases::PHRASES;
use super::words::sentences;
use crate::model::{Interface, Type, Value, units};
use crate::problems::import::draft::{Draft, Unread, Why};

/// Sets the draft's comparison, and gives the sentences that speak of it.
pub fn read_comparison<'a>(draft: &mut Draft, sentences: &[&'a str], prose: &str) -> Vec<&'a str> {
    let results: Vec<Type> = match &draft.interface {
        Interface::Function(function) => {
            let judged =
                function.parameters.iter().find(|it| Some(&it.name) == draft.comparison.argument.as_ref());
            vec![judged.map_or(&function.returns, |parameter| &parameter.ty).clone()]
        }
        Interface::Class(class) => class.methods.iter().map(|method| method.returns.clone()).collect(),
        Interface::Stdio => Vec::new(),
    };
    let is_stdio = draft.interface == Interface::Stdio;
    let depths: Vec<_> = results.iter().map(Type::depth).filter(|&depth| depth > 0).collect();
    let is_real = is_stdio || results.iter().any(|ty| *ty.innermost() == Type::Double);
    let mut used = Vec::new();
    for &sentence in sentences {
        let frees_order = frees_order(sentence);
        let is_loose =
            is_stdio || depths.len() > 1 || results == [Type::String] || results == [Type::ListNode];
        // A function that speaks of chance mostly asks for a probability.
        let is_random = !is_stdio
            && !prose.contains("probability that")
            && PHRASES.answer.random.is_match(sentence)
            && (matches!(draft.interface, Interface::Class(_)) || !is_real);
        if is_random || allows_several_answers(sentence) || (frees_order && is_loose) {
            draft.unread.push(Unread { text: sentence.to_owned(), why: Why::NeedsChecker });
        } else if let ([depth], true) = (&depths[..], frees_order) {
            let levels = &mut draft.comparison.unordered;
            levels.extend(free_levels(sentence, prose, *depth));
            levels.sort_unstable();
            levels.dedup();
        } else if let Some(tolerance) = tolerance(sentence).filter(|_| is_real) {
            draft.comparison.set_tolerance(tolerance);
        } else if is_stdio
            && pattern!(r"(?i)in any (letter )?case\b[^,]|case[- ]insensitive").is_match(sentence)
        {
            draft.comparison.ignore_case = true;
        } else {
            continue;
        }
        used.push(sentence);
    }
    // "Return all the words that ..." asks for a set, unless something from there on speaks of an order.
    let task = sentences.iter().position(|sentence| PHRASES.answer.all.is_match(sentence));
    if let (Some(task), Interface::Function(_), &[depth]) = (task, &draft.interface, &depths[..])
        && draft.comparison.unordered.is_empty()
        && draft.comparison.argument.is_none()
        && sentences[task..]
            .iter()
            .all(|it| !PHRASES.answer.some_order.is_match(it) || !prose.contains(&it.to_lowercase()))
    {
        draft.comparison.unordered = free_levels(sentences[task], prose, depth);
        let note = "The statement asks for all of something and names no order, so any order is accepted.";
        draft.notes.push(note.to_owned());
    }
    if depths.iter().any(|&depth| depth > 1) && !draft.comparison.unordered.is_empty() {
        draft.notes.push(format!(
            "\"Any order\" was read as unordered = {:?}, where 1 is the answer's rows and 2 the items of a row. Check that.",
            draft.comparison.unordered
        ));
    }
    used
}

/// Notes an example whose explanation, or whose output, says that another answer is right too.
pub fn read_explanations(draft: &mut Draft, written: &[Written]) {
    if draft.unread.iter().any(|unread| unread.why == Why::NeedsChecker) {
        return;
    }
    let explained = draft
        .examples
        .iter()
        .filter_map(|(example, text)| Some((example.expected.as_ref()?, text.as_ref()?)));
    let mut said =
        explained.flat_map(|(expected, text)| text.lines().flat_map(sentences).map(move |it| (expected, it)));
    let is_free = !draft.comparison.unordered.is_empty();
    let explanation = said.find(|(expected, sentence)| offers_another(sentence, expected, is_free));
    let alternatives = written.iter().filter(|it| pattern!(r"^\(?or ").is_match(&it.rest) && !is_free);
    let text = explanation.map(|(_, sentence)| sentence.to_owned()).or_else(|| {
        alternatives.filter_map(|it| Some(format!("Output: {} {}", it.answer.as_ref()?, it.rest))).next()
    });
    draft.unread.extend(text.map(|text| Unread { text, why: Why::NeedsChecker }));
}

/// `is_free` tells whether the answer's order is free already.
fn offers_another(sentence: &str, expected: &Value, is_free: bool) -> bool {
    let phrases = &PHRASES.answer;
    let names_answer = phrases.another.is_match(sentence) || allows_several_answers(sentence);
    let lists = pattern!(r"\[[^a-zA-Z]*\]|\[.*\]");
    let sorted = |text: &str| {
        let mut characters: Vec<_> = text.chars().filter(|c| c.is_alphanumeric()).collect();
        characters.sort_unstable();
        characters
    };
    let is_reordered = |list: &str| {
        let own = sorted(&expected.to_string());
        let mut all = sorted(list);
        all.dedup();
        all.iter().all(|character| own.contains(character))
    };
    match expected {
        Value::Bool(_) | Value::Double(_) => false,
        // What it shows then is another way to the same number.
        Value::Int(_) => names_answer && !sentence.contains(['[', '"', '(']),
        _ if is_free && lists.find_iter(sentence).all(|list| is_reordered(list.as_str())) => false,
        Value::Bytes(bytes)
            if !bytes.trim_ascii().contains(&b' ') && !bytes.trim_ascii().contains(&b'\n') =>
        {
            names_answer
        }
        _ => names_answer || phrases.another_way.is_match(sentence),
    }
}

/// Whether the order of the answer is free, rather than that of some moves.
fn frees_order(sentence: &str) -> bool {
    PHRASES.answer.any_order.is_match(sentence) && !PHRASES.answer.order_of_moves.is_match(sentence)
}

fn free_levels(sentence: &str, prose: &str, depth: usize) -> Vec<usize> {
    match depth {
        2 if PHRASES.answer.rows_are_sets.is_match(prose) => vec![1, 2],
        2 if PHRASES.answer.order_of_items.is_match(sentence) => vec![2],
        _ => vec![1],
    }
}

fn allows_several_answers(sentence: &str) -> bool {
    PHRASES.answer.several.is_match(&pattern!(r"(?i)any order").replace_all(sentence, ""))
}

/// After "within", `10-5` can only be a power.
fn tolerance(sentence: &str) -> Option<f64> {
    let bound = pattern!(
        r"(?i)(?:within|error|precision|tolerance|differ).*?(?:\b(?:10 ?\^?\(?|1e) ?- ?(\d{1,2})\b|\b(0\.0+1)\b)"
    );
    let found = bound.captures(sentence)?;
    found.get(1).map_or_else(|| found[2].to_owned(), |digits| format!("1e-{}", digits.as_str())).parse().ok()
}

/// "time limit per test 2 seconds" and "Memory Limit: 256 MB".
pub fn read_limits(draft: &mut Draft, text: &str) {
    let time = pattern!(r"(?i)time limit(?: per test)?:?\s*(\d+(?:\.\d+)?)\s*(ms|milli|s)").captures(text);
    let time: Option<Duration> = time.and_then(|found| {
        let unit = if found[2].starts_with(['m', 'M']) { "ms" } else { "s" };
        units::parse_duration(&format!("{}{unit}", &found[1])).ok()
    });
    let memory = pattern!(r"(?i)memory limit(?: per test)?:?\s*(\d+)\s*([kmg])").captures(text);
    draft.limits.time = time;
    draft.limits.memory =
        memory.and_then(|found| units::parse_size(&format!("{}{}", &found[1], &found[2])).ok());
}
