//! What a statement says of how answers are compared, and of its limits.

use std::time::Duration;

use crate::model::units;
use crate::model::value::{Interface, Type};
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
        let is_random = matches!(draft.interface, Interface::Class(_))
            && pattern!(r"(?i)\brandom(ly)?\b").is_match(sentence);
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
    if depths.iter().any(|&depth| depth > 1) && !draft.comparison.unordered.is_empty() {
        draft.notes.push(format!(
            "\"Any order\" was read as unordered = {:?}, where 1 is the answer's rows and 2 the items of a row. Check that.",
            draft.comparison.unordered
        ));
    }
    used
}

/// Whether the order of the answer is free, rather than that of some moves.
fn frees_order(sentence: &str) -> bool {
    let of_answer = pattern!(
        r"(?i)\b(return\w*|answers?|output|print|results?|solution set)\b.*\b(in|with) (any|arbitrary) order|\border\b.*(does not|doesn't|do not) matter|any order (is|will be) (accept|fine)"
    );
    let of_moves = pattern!(
        r"(?i)\b(perform\w*|appl(y|ied|ying)|operations?|moves|concatenat\w+|rearrang\w+)\b[^,]*\border\b"
    );
    of_answer.is_match(sentence) && !of_moves.is_match(sentence)
}

fn free_levels(sentence: &str, prose: &str, depth: usize) -> Vec<usize> {
    let of_items = pattern!(
        r"(?i)(integers|values|elements|numbers) (in|of|within) (the|each) (lists|rows?|groups?)|each (list|row|group)"
    );
    let rows_are_sets =
        pattern!(r"\b(group (the|all)|anagrams|subsets|combinations|triplets|quadruplets|power set)\b");
    match depth {
        2 if of_items.is_match(sentence) && !rows_are_sets.is_match(prose) => vec![2],
        2 if rows_are_sets.is_match(prose) => vec![1, 2],
        _ => vec![1],
    }
}

fn allows_several_answers(sentence: &str) -> bool {
    let any = pattern!(
        r"(?i)\b(?:return|print|output)(?:ing)? any(?:one)?\b( order)?|\bany (?:\w+ ){0,3}(?:answer|solution|one|of them)s? (?:will be|is|would be) (?:accepted|considered|fine|acceptable)|return the (?:index|position) (?:to|of) any\b"
    );
    any.captures_iter(sentence).any(|found| found.get(1).is_none())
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
