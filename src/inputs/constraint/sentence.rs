//! Rewrites the usual sentences of statements in the short spelling.
//!
//! Whatever a pattern captures goes through the parser afterwards, so no word is ever skipped unread.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use super::lex;

/// Patterns and their short spellings. `$s` is each subject in turn, `$a` an alphabet, `$v` a list of
/// values, `$o` an order, `$g` graph options, `$m` the count of calls to some methods, `$x` and `$y` verbatim.
const SENTENCES: &[(&str, &str)] = &[
    (
        r"$s (?:only )?(?:consists?|is (?:made up|composed)|are (?:made up|composed))(?: only)? of $a",
        "chars($s) in $a",
    ),
    (r"$s (?:only (?:contains?|has|have)|(?:contains?|has|have) only) $a", "chars($s) in $a"),
    (r"$s contains? $a only", "chars($s) in $a"),
    (r"$s (?:is a|are) binary (?:string|array|matrix|grid)s?", "chars($s) in {0, 1}"),
    (
        r"(?:the )?(?:total|combined) length of (?:all )?(?:the )?(?:strings |words )?(?:in |of )?$s $atmost $x",
        "sum(len(items($s))) <= $x",
    ),
    (
        r"(?:the )?sum of (?:all )?(?:the )?lengths of (?:all )?(?:the )?(?:strings |words )?(?:in |of )?$s $atmost $x",
        "sum(len(items($s))) <= $x",
    ),
    (r"(?:the )?sum of (?:all )?(?:the )?(?:$items $of )?$s $atmost $x", "sum($s) <= $x"),
    (r"(?:the )?number of (?:the )?nodes $of $s $range", "$x <= nodes($s) <= $y"),
    (r"(?:the )?number of (?:the )?nodes $of $s $atmost $x", "nodes($s) <= $x"),
    (r"(?:the )?number of (?:the )?nodes $of $s is (?:equal to )?$x", "nodes($s) == $x"),
    (r"(?:the )?(?:height|depth) of $s $atmost $x", "height($s) <= $x"),
    (r"(?:the )?length of $s $range", "$x <= len($s) <= $y"),
    (r"(?:the )?length of $s $atmost $x", "len($s) <= $x"),
    (r"$s have (?:the same|equal) lengths?", "len($first) == len($s)"),
    (r"(?:the )?length of $s is even", "len($s) is even"),
    (r"$s (?:has|have) (?:an )?even length", "len($s) is even"),
    (r"$all$items $of (?P<s>\w+\[\w\]) are $distinct", "distinct($s)"),
    (r"$all(?:values|integers|numbers) $of $s are $distinct", "distinct(items($s))"),
    (
        r"$all(?:elements|items|strings|words|characters|letters|rows|pairs|points) $of $s are $distinct",
        "distinct(across($s))",
    ),
    (r"$all(?:node values|values of the nodes|nodes' values) are $distinct", "distinct(Node.val)"),
    (r"$all(?:pairs? |tuples? )?[(\[]$x[)\]] (?:pairs )?(?:are|is) $distinct", "distinct(($x))"),
    (r"$all$s (?:are|is) $distinct", "distinct(across($s))"),
    (r"$s (?:contains?|has|have|consists? of) $distinct (?:values|integers|numbers)", "distinct(items($s))"),
    (r"$s (?:contains?|has|have|consists? of) $distinct (?:strings|words|elements)", "distinct(across($s))"),
    (r"(?:the )?value of each node(?: in the (?:tree|list))? is $distinct", "distinct(Node.val)"),
    (r"$s (?:contains?|has|have) no duplicates?(?: $items)?", "distinct(across($s))"),
    (r"there are no duplicates?(?: $items)? in $s", "distinct(across($s))"),
    (r"(?:each|every) row $of $s is $o", "$o($s[i])"),
    (
        r"(?:each|every) column $of $s is sorted(?: in (?:ascending|non-?decreasing) order)?",
        "$s[i][j] <= $s[i + 1][j]",
    ),
    (r"$s (?:is|are) sorted by $x(?P<o> in [a-z -]+ order)?", "$o(column($s, $x))"),
    (r"$s (?:is|are)(?: guaranteed to be)? $o", "$o($s)"),
    (
        r"$s (?:is a permutation|are permutations) of (?:all )?(?:the )?(?:$items )?(?:in |from )?(?:the range )?(?:\[|from )?$x(?:, ?| to | ?\.\. ?)$y\]?",
        "permutation($s, $x) and len($s) == ($y) - ($x) + 1",
    ),
    (r"$s is (?:guaranteed to be )?a (?:valid )?(?:binary search tree|bst)", "bst($s)"),
    (r"the (?:given )?input represents a valid tree", "tree(@graph)"),
    (r"$s (?:represents?|forms?|is|describes?) a (?:valid )?tree", "tree($s)"),
    (r"the (?:given |input )?graph is (?:guaranteed to be )?$g", "graph(@graph, $g)"),
    (
        r"(?:there (?:are|is)|the (?:given )?graph (?:has|contains)) (?P<g>no .+?)(?: in the graph)?",
        "graph(@graph, $g)",
    ),
    (
        r"(?:at most|no more than) $x calls(?: in total)? (?:will be|are) made(?: in total)?",
        "calls.length <= ($x) + 1",
    ),
    (r"(?:at most|no more than) $x calls (?:will be|are) made to each (?:of )?$s", "count($s) <= $x"),
    (
        r"(?:at most|no more than) $x calls(?: in total)? (?:will be|are) made(?: in total)? (?:to|for) $m(?: in total)?",
        "$m <= $x",
    ),
    (r"at least one call (?:will be|is) made to $m", "$m >= 1"),
    (r"there is exactly one $x in $s", "count(chars($s) == $x) == 1"),
    (r"$s (?:contains?|has) exactly one $x", "count(chars($s) == $x) == 1"),
    (r"$s (?:is|are) a multiple of $x", "$s % ($x) == 0"),
    (r"$s (?:is|are) divisible by $x", "$s % ($x) == 0"),
    (r"$s (?:is|are) (?:an )?even(?: (?:number|integer)s?)?", "$s is even"),
    (r"$s (?:is|are) (?:an )?odd(?: (?:number|integer)s?)?", "$s is odd"),
    (r"each node's value is (?:either )?$v", "Node.val in {$v}"),
    (r"$s $range", "$x <= $s <= $y"),
    (r"$s (?:is|are|will be|can be) (?:either |only |one of )?$v", "$s in {$v}"),
    (r"$s (?:is|are) (?:either )?$a", "character($s) in $a"),
];

/// What the abbreviations in a pattern stand for. Each comes before any that it starts with.
const ABBREVIATIONS: [(&str, &str); 14] = [
    ("$range", r"(?:is|are|will be) (?:in|within) (?:the )?range \[$x, ?$y\]"),
    (
        "$atmost",
        r"(?:is at most|(?:does|will) not exceed|(?:doesn't|won't) exceed|is less than or equal to|<=)",
    ),
    ("$distinct", r"(?:all |pairwise )?(?:unique|distinct|different)"),
    ("$items", r"(?:values|integers|numbers|elements|items)"),
    ("$all", r"(?:all (?:of )?|each |every )?(?:the )?"),
    ("$of", r"(?:of|in)"),
    ("$s", r"(?P<s>.+?)"),
    ("$a", r"(?P<a>.+?)"),
    ("$v", r"(?P<v>.+?)"),
    ("$o", r"(?P<o>.+?)"),
    ("$g", r"(?P<g>.+?)"),
    ("$m", r"(?P<m>.+?)"),
    ("$x", r"(?P<x>.+?)"),
    ("$y", r"(?P<y>.+?)"),
];

const MAX_SENTENCE: usize = 400;

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the patterns are constants, which the tests compile")
}

/// Every short spelling that `line` may be a sentence for, the likeliest first.
pub fn rewrites(line: &str) -> impl Iterator<Item = String> {
    static PATTERNS: LazyLock<Vec<Regex>> = LazyLock::new(|| {
        let lead = "(?:it is guaranteed that |the input is generated such that )?";
        let expand = |pattern: &str| {
            ABBREVIATIONS
                .iter()
                .fold(pattern.to_owned(), |pattern, (short, long)| pattern.replace(short, long))
        };
        SENTENCES.iter().map(|(pattern, _)| regex(&format!(r"(?i)^{lead}{}\.?$", expand(pattern)))).collect()
    });
    let plain = line.replace('`', "").split_whitespace().collect::<Vec<_>>().join(" ");
    let patterns = if plain.len() > MAX_SENTENCE { &[] } else { PATTERNS.as_slice() };
    patterns
        .iter()
        .zip(SENTENCES)
        .filter_map(move |(pattern, (_, short))| fill(short, &pattern.captures(&plain)?))
}

fn fill(template: &str, captures: &Captures) -> Option<String> {
    let part = |name: &str| captures.name(name).map_or("", |found| found.as_str());
    let subjects: Vec<_> = listed(part("s")).map(subject).collect();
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
                "o" => order(part("o"))?.to_owned(),
                "g" => graph_options(part("g"))?,
                "m" => listed(part("m"))
                    .map(|name| format!("count({})", method(name)))
                    .collect::<Vec<_>>()
                    .join(" + "),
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

/// The entries of "a, b, and c".
fn listed(text: &str) -> impl Iterator<Item = &str> {
    text.split(',').flat_map(|part| part.split(" and ")).map(str::trim).filter(|part| !part.is_empty())
}

fn method(phrase: &str) -> &str {
    let name = ["the methods ", "the method ", "the functions ", "the function "]
        .iter()
        .find_map(|article| phrase.strip_prefix(article));
    name.unwrap_or(phrase).trim_end_matches("()")
}

/// "the array nums" is `nums`, and "the tree" is whichever parameters are trees.
fn subject(phrase: &str) -> String {
    static PHRASE: LazyLock<Regex> = LazyLock::new(|| {
        let noun = "array|string|matrix|grid|(?:linked[ -])?list|(?:binary )?tree";
        regex(&format!(r"(?i)^(?:(the|both|each|every) )?(?:two |given |input )*(?:({noun})s?\b ?)?(.*)$"))
    });
    let Some(parts) = PHRASE.captures(phrase).filter(|parts| parts.get(1).is_some()) else {
        return phrase.to_owned();
    };
    let noun = parts.get(2).map_or(String::new(), |noun| noun.as_str().to_lowercase());
    match (noun.as_str(), &parts[3]) {
        (noun, "") if noun.ends_with("list") => "ListNode",
        (noun, "") if noun.ends_with("tree") => "TreeNode",
        ("string", "") => "@string",
        ("matrix" | "grid", "") => "@graph",
        ("array", "") => "@array",
        (_, name) if name.starts_with(['[', '.']) => return format!("{noun}{name}"),
        (_, name) => name,
    }
    .to_owned()
}

fn order(phrase: &str) -> Option<&'static str> {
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

fn graph_options(phrase: &str) -> Option<String> {
    let phrase = phrase.to_lowercase().replace("self-", "self ");
    let (negated, phrase) = phrase.strip_prefix("no ").map_or((false, phrase.as_str()), |rest| (true, rest));
    let parts = listed(phrase).flat_map(|part| part.split(" or ")).flat_map(|part| part.split(" nor "));
    let options = parts.map(|part| match (negated, part.trim_start_matches("no ")) {
        (true, "self loops" | "self edges" | "loops") => Some("loopless"),
        (true, "repeated edges" | "duplicate edges" | "multiple edges" | "parallel edges") => {
            Some("unrepeated")
        }
        (_, _) if negated || part.starts_with("no ") => None,
        (_, "connected" | "a connected graph") => Some("connected"),
        (_, "simple" | "a simple graph") => Some("simple"),
        (_, "directed") => Some("directed"),
        (_, "a dag" | "a directed acyclic graph") => Some("directed, acyclic"),
        (_, "acyclic") if phrase.contains("directed") => Some("acyclic"),
        _ => None,
    });
    Some(options.collect::<Option<Vec<_>>>()?.join(", "))
}

enum Piece {
    Word(String),
    Quoted(String),
    Comma,
}

fn pieces(phrase: &str) -> Option<Vec<Piece>> {
    let mut found = Vec::new();
    let mut rest = phrase;
    loop {
        rest = rest.trim_start_matches([' ', '(', ')', '[', ']', '{', '}', ':']);
        let (piece, length) = match lex::quoted(rest) {
            _ if rest.is_empty() => return Some(found),
            Ok((text, length)) => (Piece::Quoted(text), length),
            Err(_) if rest.starts_with(',') => (Piece::Comma, 1),
            Err(_) => {
                let length = rest.find([' ', ',', '(', ')', ']', '}']).unwrap_or(rest.len());
                (Piece::Word(rest[..length].to_owned()), length)
            }
        };
        found.push(piece);
        rest = &rest[length..];
    }
}

fn quote(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

/// "'a', 'b' or 'c'" as the inside of a set.
fn values(phrase: &str) -> Option<String> {
    let mut values = Vec::new();
    let mut separated = true;
    for piece in pieces(phrase)? {
        let value = match piece {
            Piece::Comma => None,
            Piece::Word(word) if word == "or" => None,
            Piece::Word(word) if word.parse::<i64>().is_ok() || word == "true" || word == "false" => {
                Some(word)
            }
            Piece::Word(_) => return None,
            Piece::Quoted(text) => Some(quote(&text)),
        };
        if value.is_some() && !separated {
            return None;
        }
        separated = value.is_none();
        values.extend(value);
    }
    // Without "or", "x is [1, 5]" is no list of choices.
    (phrase.contains(" or ") || values.len() != 2).then(|| values.join(", "))
}

/// "lowercase English letters, digits and '_'" as a sum of alphabets.
fn alphabet(phrase: &str) -> Option<String> {
    let pieces = pieces(&phrase.replace("-case", "case").replace(" case", "case"))?;
    let (mut classes, mut listed, mut numbers) = (Vec::new(), String::new(), Vec::new());
    let mut says_letters = false;
    for (at, piece) in pieces.iter().enumerate() {
        let word = match piece {
            Piece::Comma => continue,
            Piece::Quoted(text) if text.chars().count() > 1 && text.contains(char::is_alphanumeric) => {
                return None;
            }
            Piece::Quoted(text) => {
                listed += text;
                continue;
            }
            Piece::Word(word) => word.to_lowercase(),
        };
        // In "the digits '0' and '1'", the noun only introduces the list.
        let introduces =
            match pieces[at + 1..].iter().find(|next| !matches!(next, Piece::Word(word) if word == "only")) {
                Some(Piece::Quoted(_)) => true,
                Some(Piece::Word(next)) => next.starts_with(|c: char| c.is_ascii_digit()),
                _ => false,
            };
        match word.trim_end_matches('s').trim_end_matches('\'') {
            "letter" if introduces => classes.retain(|class: &&str| !class.ends_with("case")),
            "digit" | "parenthese" | "bracket" | "symbol" if introduces => {}
            "letter" => says_letters = true,
            "lowercase" | "lower" | "small" => classes.push("lowercase"),
            "uppercase" | "upper" | "capital" => classes.push("uppercase"),
            "digit" => classes.push("digits"),
            "space" => classes.push("spaces"),
            "printable" => classes.push("printable"),
            "ascii" if classes.contains(&"printable") => {}
            "only" | "the" | "english" | "latin" | "and" | "or" | "and/or" | "character" | "a" | "an"
            | "both" => {}
            digit if digit.len() == 1 && digit.parse::<u8>().is_ok() => numbers.push(digit.to_owned()),
            _ => return None,
        }
    }
    if says_letters && !classes.iter().any(|class| class.ends_with("case")) {
        classes.push("letters");
    }
    if !numbers.is_empty() {
        return (classes.is_empty() && listed.is_empty()).then(|| format!("{{{}}}", numbers.join(", ")));
    }
    let listed = (!listed.is_empty()).then(|| quote(&listed));
    let parts: Vec<_> = classes.into_iter().chain(listed.as_deref()).collect();
    (!parts.is_empty()).then(|| parts.join(" + "))
}
