//! Other spellings of a line that the constraint language does not read as it stands.

use regex_lite::Captures;

use super::nouns::{with_choices, with_paths};
use super::phrases::{Kind, PHRASES, Phrase, Respelling};
use super::subjects::{Subject, Subjects};
use super::words::has_word;

/// `text` and then its other readings, the likeliest first. `known` are the constraints so far.
pub fn respellings(text: &str, subjects: &Subjects, known: &[String]) -> Vec<String> {
    let text = text.trim().trim_end_matches(['.', ',']);
    let text = &with_distinct_rows(&with_next_rows(text, subjects));
    let sentence = PHRASES.respelling.verbs.iter().fold(with_known_names(text, subjects, known), respelled);
    let mut all = vec![text.to_owned(), sentence.clone()];
    let sentence = with_paths(&sentence, subjects).unwrap_or(sentence);
    all.push(with_choices(&with_operators(&sentence)).unwrap_or_default());
    let plain = with_choices(&sentence).unwrap_or_else(|| with_operators(&sentence));
    all.extend([sentence, plain.clone()]);
    if plain.contains(['<', '=', '≤']) || plain.contains("range") || plain.contains("calls") {
        // A paste flattens n^2 to `n2`, and both 2 * n and 2^n to `2n`.
        let squared = pattern!(r"\b([mnk])([23])\b").replace_all(&plain, "$1^$2");
        let doubled = pattern!(r"\b(\d)([a-z])\b");
        all.push(squared.to_string());
        all.extend(["int($2)", "$2.length"].map(|spelling| with_strings_as(spelling, &plain, subjects)));
        all.extend([" * ", "^"].map(|operator| with_products(operator, &squared, subjects)));
        // `kn` is k^n. As an upper bound, a lower power is safe and does not overflow.
        let pair = pattern!(r"\b([kmn])([kmn])\b");
        let is_limit = pattern!(r"<=? [^<]*\b[kmn]{2}\b[^<]*$").is_match(&plain);
        all.push(pair.replace_all(&plain, if is_limit { "$1^min($2, 9)" } else { "$1^$2" }).into_owned());
        // As an upper bound the product is the smaller reading. In an equation the examples decide.
        if pattern!(r"==|<=? [^<]*\b\d[a-z]\b[^<]*$").is_match(&squared) {
            all.extend(
                ["$1 * $2", "$1^$2"].map(|spelling| doubled.replace_all(&squared, spelling).into_owned()),
            );
        }
    }
    all.extend(Vec::from_iter(
        all.iter()
            .filter(|it| it.contains(['<', '=']))
            .filter_map(|it| with_length_for_n(it, subjects, known)),
    ));
    all.iter_mut().for_each(|line| *line = with_names(line, subjects));
    let mut seen = std::collections::HashSet::new();
    all.retain(|line| seen.insert(line.clone()));
    all
}

/// Names "the array" and "each string", where only one argument can be meant.
fn with_names(line: &str, subjects: &Subjects) -> String {
    let name = |found: &Captures| {
        let mut meant = subjects.arguments();
        meant.retain(|it| match &found[1] {
            "string" => it.kind == Kind::Text,
            "strings" => matches!(it.kind, Kind::Text | Kind::Texts),
            _ => matches!(it.kind, Kind::Numbers | Kind::Texts | Kind::Table | Kind::Rows),
        });
        match meant[..] {
            [only] if &found[1] == "strings" => only.item.clone(),
            [only] => only.path.clone(),
            _ => found[0].to_owned(),
        }
    };
    pattern!(r"@(array|strings?)\b").replace_all(line, name).into_owned()
}

/// An example that sits on a strict bound shows that it is not strict, and one with a 0 that counting starts there.
pub fn loosened(line: &str) -> [String; 2] {
    [line.replace(" < ", " <= "), pattern!(r"^1 <=").replace(line, "0 <=").into_owned()]
}

/// `text` with `<=` for "at most", and the like.
pub fn with_operators(text: &str) -> String {
    let Respelling { verbs, comparisons, .. } = &PHRASES.respelling;
    verbs.iter().chain(comparisons).fold(text.to_owned(), respelled)
}

fn respelled(text: String, (wording, spelling): &(Phrase, String)) -> String {
    wording.replace_all(&text, spelling).into_owned()
}

/// In `1 <= low <= high <= 10^20`, strings stand for the numbers that they spell, or else for their lengths.
fn with_strings_as(spelling: &str, line: &str, subjects: &Subjects) -> String {
    let spell = |found: &Captures| match subjects.named_in(&found[2]).first() {
        Some(subject)
            if subject.kind == Kind::Text || (subject.kind == Kind::Texts && found[2].contains('[')) =>
        {
            format!("{}{}{}", &found[1], spelling.replace("$2", &found[2]), &found[3])
        }
        _ => found[0].to_owned(),
    };
    pattern!(r"(^|[ =])([A-Za-z]\w*(?:\[i\])?)( ?[<,]|$)").replace_all(line, spell).into_owned()
}

/// `n(n - 1)` is a product, and `2bits` is one or a power that a paste has flattened.
fn with_products(operator: &str, line: &str, subjects: &Subjects) -> String {
    let power = |found: &Captures| match subjects.named_in(&found[2]).is_empty() {
        true => found[0].to_owned(),
        false => format!("{}{operator}{}", &found[1], &found[2]),
    };
    let line = pattern!(r"\b(2|10)([A-Za-z]\w+)\b").replace_all(line, power);
    pattern!(r"(\b[a-z]|\b\d+|\)) ?\(").replace_all(&line, "$1 * (").into_owned()
}

/// In `endi < starti+1`, a paste has flattened the subscript of the next row.
fn with_next_rows(text: &str, subjects: &Subjects) -> String {
    if !has_flat_subscript(text) {
        return text.to_owned();
    }
    let spell =
        |found: &Captures| match subjects.named_in(&found[1]).first().filter(|it| it.kind == Kind::Column) {
            Some(field) => {
                field.path.replace("[i]", &format!("[i{}]", found.get(2).map_or("", |it| it.as_str())))
            }
            None => found[0].to_owned(),
        };
    pattern!(r"\b(\w+[ij])([-+]1)?\b").replace_all(text, spell).into_owned()
}

/// `[ai, bi] != [aj, bj]` compares the fields of any two rows.
fn with_distinct_rows(text: &str) -> String {
    let unequal = pattern!(
        r"^[\[(]?(\w+i(?:, \w+i)*)[\])]? != [\[(]?(\w+j(?:, \w+j)*)[\])]?(?:,? (?:for|if|where) .*)?$"
    );
    match unequal.captures(text).filter(|found| found[1].replace('i', "j") == found[2].replace('i', "j")) {
        Some(found) if found[1].contains(',') => format!("distinct(({}))", &found[1]),
        Some(found) => format!("distinct({})", &found[1]),
        None => text.to_owned(),
    }
}

pub fn has_flat_subscript(line: &str) -> bool {
    pattern!(r"\w[ij][-+]1\b").is_match(line)
}

/// An `n` that nothing defines is the length of the only array, if that has no other bound.
fn with_length_for_n(line: &str, subjects: &Subjects, known: &[String]) -> Option<String> {
    let [only] = subjects.collections()[..] else { return None };
    let length = format!("{}.length", only.name);
    let is_bounded =
        known.iter().any(|known| known.contains(&length)) && pattern!(r"^\d+ <=? n <").is_match(line);
    let is_meant =
        !matches!(only.kind, Kind::List | Kind::Tree | Kind::Calls) && subjects.named_in("n").is_empty();
    (is_meant && !is_bounded).then(|| pattern!(r"\bn\b").replace_all(line, &length).into_owned())
}

/// Corrects a name that the problem lacks: `num[i]` for `nums[i]`, `mat` for `matrix`, or the field `ui` for `uj`.
fn with_known_names(line: &str, subjects: &Subjects, known: &[String]) -> String {
    let collections = subjects.collections().len();
    // A paste flattens a subscript, and a writer may put brackets for one or leave it out.
    let subscripted = pattern!(r"\b([A-Za-z]\w*?)(\[i\]|_?i\b|\b)").replace_all(line, |found: &Captures| {
        let is = |name: &str, wanted: &[Kind]| {
            subjects.all().iter().any(|it| it.name == name && wanted.contains(&it.kind))
        };
        let (stem, is_known) = (&found[1], !subjects.named_in(&found[0]).is_empty());
        match [format!("{stem}i"), format!("{stem}_i")].into_iter().find(|name| is(name, &[Kind::Column])) {
            _ if is_known
                || !line.contains(['<', '='])
                || known.iter().any(|line| has_word(line, &found[0])) =>
            {
                found[0].to_owned()
            }
            Some(field) if stem != "length" => field,
            _ if !found[2].is_empty() && is(stem, &[Kind::Numbers, Kind::Texts]) => format!("{stem}[i]"),
            _ => found[0].to_owned(),
        }
    });
    let line = &*subscripted;
    let corrected = pattern!(r"\b([A-Za-z_]\w*)(\[|\.length)?").replace_all(line, |found: &Captures| {
        let (name, rest) = (&found[1], found.get(2).map_or("", |rest| rest.as_str()));
        let is_defined = !subjects.named_in(name).is_empty() || known.iter().any(|line| has_word(line, name));
        let is_meant = |subject: &&Subject| {
            let (own, name) = (subject.name.to_lowercase(), name.to_lowercase());
            let stem =
                |name: &str| name.strip_suffix(['i', 'j']).map(|stem| stem.trim_end_matches('s').to_owned());
            let shares_start = own.get(..3).is_some_and(|start| name.starts_with(start));
            match subject.kind {
                Kind::Column => {
                    line.contains(['<', '=']) && stem(&own).is_some() && stem(&own) == stem(&name)
                }
                Kind::Number => own == name && line.contains('<'),
                _ => {
                    let is_usual = ["arr", "nums", "grid", "matrix", "s", "str"].contains(&name.as_str());
                    !rest.is_empty()
                        && (shares_start
                            || (is_usual && collections == 1)
                            || (name.len() > 2 && strsim::levenshtein(&own, &name) == 1))
                }
            }
        };
        match subjects.all().iter().filter(is_meant).collect::<Vec<_>>()[..] {
            [only] if !is_defined => format!("{}{rest}", only.name),
            _ => found[0].to_owned(),
        }
    });
    corrected.into_owned()
}
