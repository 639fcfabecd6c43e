//! Rewrites the usual sentences of statements in the short spelling.
//!
//! Whatever a pattern captures goes through the parser afterwards, so no word is ever skipped unread.

mod alphabet;
mod patterns;
mod phrases;

use std::sync::{LazyLock, OnceLock};

use regex_lite::Captures;

use alphabet::{alphabet, quote, regex, texts, values};
use patterns::{ABBREVIATIONS, SENTENCES};
use phrases::{counted, graph_options, listed, method, number, order, quantifier, subject};

const MAX_SENTENCE: usize = 400;

/// Words that change nothing in a constraint, with the plainer ones that the patterns expect.
#[rustfmt::skip]
const PLAINER: [(&str, &str); 11] = [
    (r"^(?:it(?: is|'s) (?:also )?guaranteed|you (?:may|can) assume|(?:the )?(?:input|tests|test ?cases) (?:is|are|will be) generated (?:such|so)) that ", ""),
    (r"\b(is|are) (?:guaranteed to be|always)\b", "$1"),
    (r"\b(?:is|are) guaranteed to (have|contain)\b", "$1"),
    (r"\bwill (not |only |never )?(?:always )?be ", "is $1"),
    (r"\b(?:will not|won't|do not|don't|doesn't)\b", "does not"),
    (r"\bwill ((?:only |also )?(?:consist|contain|have|appear|exist))\b", "$1"),
    (r"\bboth (are|consist|contain|have)\b", "$1"),
    (r"\bare both\b", "are"),
    (r"\[([01]), \d(?:, \d)?, (?:\.\.\.|…),? ", "[$1, "),
    (r"\bis consisting\b", "consists"),
    (r"\b(is|are|or) (?:an integer|integers) (between|in the range)\b", "$1 $2"),
];

/// Every short spelling that `line` may be a sentence for, the likeliest first.
pub fn rewrites(line: &str) -> impl Iterator<Item = String> {
    let written = line.replace('`', "").split_whitespace().collect::<Vec<_>>().join(" ");
    let written = Some(written).filter(|written| written.len() <= MAX_SENTENCE);
    written.into_iter().flat_map(|written| {
        // This is lazy, since most sentences match as they are written.
        let plain = std::iter::once(written.clone())
            .filter_map(|written| Some(plainer(&written)).filter(|plain| *plain != written));
        spellings(written).chain(plain.flat_map(|plain| spellings(plain.clone()).chain([plain])))
    })
}

fn plainer(sentence: &str) -> String {
    static PATTERNS: LazyLock<[regex_lite::Regex; PLAINER.len()]> =
        LazyLock::new(|| PLAINER.map(|(pattern, _)| regex(&format!("(?i){pattern}"))));
    let replacements = PATTERNS.iter().zip(PLAINER);
    replacements.fold(sentence.to_owned(), |text, (pattern, (_, plain))| {
        pattern.replace_all(&text, plain).into_owned()
    })
}

fn spellings(sentence: String) -> impl Iterator<Item = String> {
    // Most problems need only the first few, and every command reads its problem's lines.
    static COMPILED: [OnceLock<regex_lite::Regex>; SENTENCES.len()] =
        [const { OnceLock::new() }; SENTENCES.len()];
    SENTENCES.iter().zip(&COMPILED).filter_map(move |((pattern, short), compiled)| {
        let compiled = compiled.get_or_init(|| {
            let pattern = ABBREVIATIONS
                .iter()
                .fold((*pattern).to_owned(), |pattern, (short, long)| pattern.replace(short, long));
            regex(&format!(
                r"(?i)^(?:it is guaranteed that |the input is generated such that )?{pattern}\.?$"
            ))
        });
        fill(short, &compiled.captures(&sentence)?)
    })
}

fn fill(template: &str, captures: &Captures) -> Option<String> {
    let part = |name: &str| {
        captures.name(name).or_else(|| captures.name(&format!("{name}2"))).map_or("", |found| found.as_str())
    };
    (["", part("s")].contains(&part("same"))).then_some(())?;
    // "The strings are distinct" and a count in "each string" are not about one string after another.
    let is_of_each =
        ["chars($s) in $a", "no_leading_zeros($s)", "trimmed($s)", "words($s)"].contains(&template);
    let subjects: Vec<_> =
        listed(part("s")).map(|phrase| subject(phrase, is_of_each)).collect::<Option<_>>()?;
    let methods = || listed(part("m")).map(method);
    let spell = |subject: &str| {
        let mut pieces = template.split('$');
        let mut text = pieces.next()?.to_owned();
        for piece in pieces {
            let (name, rest) =
                piece.split_at(piece.find(|c: char| !c.is_alphabetic()).unwrap_or(piece.len()));
            text += &match name {
                "s" => subject.to_owned(),
                "first" => subjects.get(1).and(subjects.first())?.clone(),
                "a" => alphabet(part("a"))?,
                "v" => values(part("v"))?,
                "texts" => texts(part("v"), quote)?.join(", "),
                "pieces" => texts(part("v"), regex_lite::escape)?.join("|"),
                "o" => order(part("o"))?.to_owned(),
                "g" => graph_options(part("g"))?,
                "no" => graph_options(&format!("no {}", part("no")))?,
                "n" => quantifier(part("n")).map(|(relation, count)| format!("{relation} {count}"))?,
                "t" => number(part("t").trim_end_matches(" times")),
                // "One 'a' in s and t" may be one in each, or one in all.
                "counts" if subjects.len() > 1 => return None,
                "counts" => counted(subject, part("n"), part("c"))?,
                "times" => phrases::occurrences(part("n"), part("c"))?,
                "m" => methods().map(|name| format!("count({name})")).collect::<Vec<_>>().join(" + "),
                "methods" => methods().collect::<Vec<_>>().join(", "),
                "powers" => (0..63).map(|power| (1_i64 << power).to_string()).collect::<Vec<_>>().join(", "),
                _ => part(name).to_owned(),
            };
            text += rest;
        }
        Some(text)
    };
    // "a and b are distinct" compares a with b if they are numbers; only their types can tell.
    if subjects.len() > 1 && template == "distinct(across($s))" {
        return Some(format!("distinct({})", subjects.join(", ")));
    }
    let facts: Option<Vec<_>> = subjects.iter().map(|subject| spell(subject)).collect();
    if subjects.is_empty() { spell("") } else { Some(facts?.join(" and ")) }
}
