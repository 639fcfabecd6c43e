//! Other spellings of a line that the constraint language does not read as it stands.

use regex_lite::Captures;

use super::phrases::{Kind, PHRASES, Phrase, Respelling};
use super::subjects::{Subject, Subjects};
use super::words::mentions;

/// `text` and then its other readings, the likeliest first. `known` are the constraints so far.
pub fn respellings(text: &str, subjects: &Subjects, known: &[String]) -> Vec<String> {
    let text = text.trim().trim_end_matches(['.', ',']);
    let text = &with_next_rows(text, subjects);
    let respelled = |text: String, (wording, spelling): &(Phrase, String)| {
        wording.replace_all(&text, spelling).into_owned()
    };
    let plain = with_known_names(&with_items(text, subjects), subjects, known);
    let Respelling { verbs, comparisons } = &PHRASES.respelling;
    let sentence = verbs.iter().fold(plain, respelled);
    let plain = comparisons.iter().fold(sentence.clone(), respelled);
    let mut all = vec![text.to_owned(), sentence, plain.clone()];
    if plain.contains(['<', '=', '≤']) {
        // A paste flattens n^2 to `n2`, and both 2 * n and 2^n to `2n`.
        let squared = pattern!(r"\b([mnk])([23])\b").replace_all(&plain, "$1^$2");
        let doubled = pattern!(r"\b(\d)([a-z])\b");
        all.push(squared.to_string());
        all.extend(with_length_for_n(&squared, subjects, known));
        // As an upper bound the product is the smaller reading. In an equation the examples decide.
        if pattern!(r"==|<=? [^<]*\b\d[a-z]\b[^<]*$").is_match(&squared) {
            all.extend(
                ["$1 * $2", "$1^$2"].map(|spelling| doubled.replace_all(&squared, spelling).into_owned()),
            );
        }
    }
    // An example that sits on a strict bound shows that it is not strict.
    all.push(plain.replace(" < ", " <= "));
    all.dedup();
    all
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

pub fn has_flat_subscript(line: &str) -> bool {
    pattern!(r"\w[ij][-+]1\b").is_match(line)
}

/// "Each value in nums" is `nums[i]`. So is "each value", where nothing else holds values.
fn with_items(text: &str, subjects: &Subjects) -> String {
    let items = pattern!(
        r"(?i)^(?:each|every|all(?: of)?(?: the)?) (?:element|value|number|integer|item|entry)s?(?: (\w+)\[\w\]| (?:in|of) (?:the )?(?:array|list|(\w+)))? "
    );
    let Some(found) = items.captures(text) else { return text.to_owned() };
    let mut meant = found
        .get(1)
        .or(found.get(2))
        .map_or_else(|| subjects.arguments(), |it| subjects.named_in(it.as_str()));
    meant.retain(|subject| subject.kind != Kind::Number);
    match meant[..] {
        [only] => format!("{} {}", only.item, &text[found[0].len()..]),
        _ => text.to_owned(),
    }
}

/// An `n` that nothing defines is the length of the only array, if that has no other bound.
fn with_length_for_n(line: &str, subjects: &Subjects, known: &[String]) -> Option<String> {
    let mut collections = subjects.arguments();
    collections.retain(|subject| subject.kind != Kind::Number);
    let [only] = collections[..] else { return None };
    let length = format!("{}.length", only.name);
    let is_bounded =
        known.iter().any(|known| known.contains(&length)) && pattern!(r"^\d+ <=? n <").is_match(line);
    let is_meant =
        matches!(only.kind, Kind::Numbers | Kind::Text | Kind::Texts) && subjects.named_in("n").is_empty();
    (is_meant && !is_bounded).then(|| pattern!(r"\bn\b").replace_all(line, &length).into_owned())
}

/// Corrects a name that the problem lacks: `num[i]` for `nums[i]`, `mat` for `matrix`, or the field `ui` for `uj`.
fn with_known_names(line: &str, subjects: &Subjects, known: &[String]) -> String {
    let corrected = pattern!(r"\b([A-Za-z_]\w*)(\[|\.length)?").replace_all(line, |found: &Captures| {
        let (name, rest) = (&found[1], found.get(2).map_or("", |rest| rest.as_str()));
        let is_defined = !subjects.named_in(name).is_empty() || known.iter().any(|line| mentions(line, name));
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
                    !rest.is_empty()
                        && (shares_start || (name.len() > 2 && strsim::levenshtein(&own, &name) == 1))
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
