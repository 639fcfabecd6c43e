//! Reads the parts of a sentence: its subject, an order, a count, what is said of a graph.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::alphabet::{Piece, alphabet, pieces, quote, regex};

/// The entries of "a, b, and c".
pub fn listed(text: &str) -> impl Iterator<Item = &str> {
    text.split(',').flat_map(|part| part.split(" and ")).map(str::trim).filter(|part| !part.is_empty())
}

pub fn method(phrase: &str) -> &str {
    let name = ["the methods ", "the method ", "the functions ", "the function "]
        .iter()
        .find_map(|article| phrase.strip_prefix(article));
    name.unwrap_or(phrase).trim_end_matches(" methods").trim_end_matches("()")
}

/// "the array nums" is `nums`, and "the tree" is whichever parameters are trees. A longer phrase is no subject.
pub fn subject(phrase: &str, may_be_each_string: bool) -> Option<String> {
    static PATTERNS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
        let article = "all of the|all the|all|the|both|each|every|given";
        let noun = "array|string|matrix|grid|(?:linked[ -])?list|(?:binary )?tree";
        let phrase = format!(
            r"(?i)^(?:({article}) )?(?:two |given |input )*(?:({noun})(s)?\b ?)?(.*?)( array| string)?$"
        );
        [regex(&phrase), regex(r"\w\w \w|\w \w\w|^will$")]
    });
    let [pattern, several_words] = &*PATTERNS;
    let Some(parts) = pattern.captures(phrase).filter(|parts| parts.get(1).or(parts.get(5)).is_some()) else {
        return (!several_words.is_match(phrase)).then(|| phrase.to_owned());
    };
    let lowercase = |group| parts.get(group).map_or(String::new(), |word| word.as_str().to_lowercase());
    let is_each = parts.get(3).is_some() || ["each", "every"].contains(&lowercase(1).as_str());
    let name = match (lowercase(2).as_str(), &parts[4]) {
        (noun, "") if noun.ends_with("list") => "ListNode",
        (noun, "") if noun.ends_with("tree") => "TreeNode",
        ("string", "") if is_each && may_be_each_string => "@strings",
        ("string", "") => "@string",
        ("matrix", "") => "@matrix",
        ("grid", "") => "@grid",
        ("array", "") => "@array",
        ("", "points" | "coordinates") => "@points",
        ("", "intervals") => "@intervals",
        (noun, name) if name.starts_with(['[', '.']) => return Some(format!("{noun}{name}")),
        (_, name) => name,
    };
    (!several_words.is_match(name)).then(|| name.to_owned())
}

pub fn order(phrase: &str) -> Option<&'static str> {
    let phrase = phrase.to_lowercase().replace("non-", "non");
    let is_filler = |word: &&str| matches!(*word, "sorted" | "in" | "a" | "an" | "order" | "array" | "both");
    match phrase.split_whitespace().filter(|word| !is_filler(word)).collect::<Vec<_>>()[..] {
        [] if phrase.is_empty() || phrase.contains("sorted") => Some("sorted"),
        ["ascending" | "nondecreasing"] => Some("sorted"),
        ["increasing"] | ["strictly", "increasing" | "ascending"] => Some("increasing"),
        ["descending" | "nonincreasing"] => Some("descending"),
        ["decreasing"] | ["strictly", "decreasing" | "descending"] => Some("decreasing"),
        _ => None,
    }
}

pub fn graph_options(phrase: &str) -> Option<String> {
    let phrase = phrase.to_lowercase().replace("self-", "self ");
    let (negated, phrase) = phrase.strip_prefix("no ").map_or((false, phrase.as_str()), |rest| (true, rest));
    let parts = listed(phrase).flat_map(|part| part.split(" or ")).flat_map(|part| part.split(" nor "));
    let options = parts.map(|part| match (negated, part.trim_start_matches("no ")) {
        (true, "self loops" | "self edges" | "loops") => Some("loopless"),
        (true, "repeated edges" | "duplicate edges" | "multiple edges" | "parallel edges") => {
            Some("unrepeated")
        }
        (true, "repeated connections" | "repeated roads" | "duplicate connections" | "duplicate roads") => {
            Some("unrepeated")
        }
        (true, "cycles" | "cycle") => Some("acyclic"),
        (_, _) if negated || part.starts_with("no ") => None,
        (_, "connected" | "a connected graph") => Some("connected"),
        (_, "simple" | "a simple graph") => Some("simple"),
        (_, "undirected") => Some("undirected"),
        (_, "a connected undirected graph" | "an undirected connected graph") => {
            Some("connected, undirected")
        }
        (_, "directed") => Some("directed"),
        (_, "a dag" | "a valid dag" | "a directed acyclic graph") => Some("directed, acyclic"),
        (_, "acyclic") if phrase.contains("directed") => Some("acyclic"),
        _ => None,
    });
    Some(options.collect::<Option<Vec<_>>>()?.join(", "))
}

/// "two" and "twice" are 2. Anything else is left for the parser.
pub fn number(word: &str) -> String {
    let words = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    let same = match word {
        "a" | "an" | "once" => "one",
        "twice" => "two",
        other => other,
    };
    words.iter().position(|known| *known == same).map_or(word.to_owned(), |number| number.to_string())
}

/// "at least two" as `>=` and 2.
pub fn quantifier(phrase: &str) -> Option<(&'static str, String)> {
    let (words, count) = phrase.rsplit_once(' ')?;
    let relation = match words.to_lowercase().as_str() {
        "at least" => ">=",
        "at most" | "no more than" => "<=",
        _ => "==",
    };
    Some((relation, number(count)))
}

/// The quoted texts in "characters 'a' and 'b'", or else its words, without nouns that only stand for an item.
fn things(phrase: &str) -> Option<(Vec<String>, String)> {
    let nouns = ["of", "each", "the", "character", "cell", "value", "element", "number", "integer", "symbol"];
    let (mut quoted, mut words) = (Vec::new(), Vec::new());
    for piece in pieces(phrase)? {
        match piece {
            Piece::Quoted(text) => quoted.push(text),
            Piece::Word(word) if word == "and" && !quoted.is_empty() => {}
            Piece::Word(word) if !nouns.contains(&word.trim_end_matches('s')) => words.push(word),
            Piece::Word(_) | Piece::Comma => {}
        }
    }
    (quoted.is_empty() != words.is_empty()).then(|| (quoted, words.join(" ")))
}

/// "at least two" and "negative values" as a bound on a count in `subject`.
pub fn counted(subject: &str, how_many: &str, what: &str) -> Option<String> {
    let ((relation, count), (quoted, words)) = (quantifier(how_many)?, things(what)?);
    let bound = |condition: String| format!("count({condition}) {relation} {count}");
    if !quoted.is_empty() {
        // "Two 'a' and 'b'" may be two of each, or two in all.
        (quoted.len() == 1 || count == "1" && relation == "==").then_some(())?;
        let place = |text: &str| if text.chars().count() == 1 { "chars" } else { "items" };
        let each = quoted.iter().map(|text| bound(format!("{}({subject}) == {}", place(text), quote(text))));
        return Some(each.collect::<Vec<_>>().join(" and "));
    }
    let test = match words.replace("non-", "non").trim_end_matches('s').trim_end_matches('\'') {
        "negative" => "< 0".to_owned(),
        "positive" => "> 0".to_owned(),
        "nonnegative" => ">= 0".to_owned(),
        "nonzero" => "!= 0".to_owned(),
        "zero" | "zeroe" => "== 0".to_owned(),
        parity @ ("even" | "odd") => format!("is {parity}"),
        value if value.parse::<i64>().is_ok() => format!("== {value}"),
        // "Two parentheses" are two characters, but "two letters and digits" is unclear.
        _ if words.contains(" and ") => return None,
        _ => format!("in {}", alphabet(&words)?),
    };
    Some(bound(format!("chars({subject}) {test}")))
}

/// A pattern for strings that hold one character so often, since a count takes in all the strings of an array.
pub fn occurrences(how_many: &str, what: &str) -> Option<String> {
    let ((relation, count), (quoted, _)) = (quantifier(how_many)?, things(what)?);
    let [code]: [u8; 1] = quoted.concat().into_bytes().try_into().ok()?;
    let count = count.parse::<u8>().ok()?;
    let times = match relation {
        ">=" => format!("{count},"),
        "<=" => format!("0,{count}"),
        _ => count.to_string(),
    };
    Some(format!(r#""[^\x{code:02x}]*(\x{code:02x}[^\x{code:02x}]*){{{times}}}""#))
}
