//! Puts a path in place of a sentence's subject: "each price" is `prices[i]`, and "position x" is `x`.

use super::phrases::{Kind, PHRASES};
use super::subjects::{Subject, Subjects};

pub fn with_paths(text: &str, subjects: &Subjects) -> Option<String> {
    let found = PHRASES.clause.subject.captures(text)?;
    let part = |name| found.name(name).map(|it| it.as_str());
    let (noun, rest) = (part("noun")?.to_lowercase(), &text[found.name("verb")?.start()..]);
    let is_derived = PHRASES.clause.derived.is_match(&noun) && !noun.starts_with("digit");
    if is_derived && subjects.named_in(&noun).is_empty() {
        return None;
    }
    let measured = |path: String| if part("length").is_some() { path + ".length" } else { path };
    if let Some(name) = part("name") {
        let is_array = |it: &Subject| {
            !name.contains('[') && !matches!(it.kind, Kind::Number | Kind::Text | Kind::Column | Kind::Calls)
        };
        let named = subjects.named_in(name);
        return (!is_array(named.first()?) || noun.contains("array"))
            .then(|| format!("{} {rest}", measured(name.to_owned())));
    }
    let stem =
        |word: &str| word.to_lowercase().trim_end_matches('s').trim_end_matches(['e', 'i', 'y']).to_owned();
    let is_called = |subject: &Subject| stem(&subject.name) == stem(&noun);
    let mut holders = part("holder").map(|it| subjects.named_in(it)).unwrap_or_default();
    let is_named = !holders.is_empty();
    if !is_named {
        part("holder").is_none_or(|it| PHRASES.clause.of_input.is_match(it)).then_some(())?;
        holders = subjects.arguments();
        if holders.iter().any(|it| is_called(it)) {
            holders.retain(|it| is_called(it));
        }
    } else if part("holder").is_some_and(|it| it.contains('[')) {
        return None;
    }
    let paths = holders.iter().filter_map(|it| path(it, &noun, is_named || is_called(it)).map(measured));
    Some(paths.collect::<Vec<_>>().join(", "))
        .filter(|paths| !paths.is_empty())
        .map(|paths| format!("{paths} {rest}"))
}

/// What `noun` is in `holder`. A noun of the story is an item only where `is_sure`.
fn path(holder: &Subject, noun: &str, is_sure: bool) -> Option<String> {
    let noun = if noun == "entries" { "entry" } else { noun.trim_end_matches('s') };
    let indexed = |indexes: &str| Some(format!("{}{indexes}", holder.path));
    match (noun, holder.kind) {
        ("character" | "letter" | "digit", Kind::Text) => indexed("[i]"),
        ("character" | "letter", Kind::Texts) => indexed("[i][j]"),
        ("character" | "letter" | "digit", _) => None,
        ("string", Kind::Text) => indexed(""),
        ("string" | "word" | "element" | "item" | "entry", Kind::Texts) => indexed("[i]"),
        ("row", Kind::Table | Kind::Rows) => indexed("[i]"),
        (_, Kind::Number | Kind::Calls) => indexed("").filter(|_| is_sure),
        ("element" | "value" | "number" | "integer" | "item" | "entry" | "cell" | "coordinate", _) => {
            (holder.holds_numbers || (is_sure && holder.kind == Kind::Table)).then(|| holder.item.clone())
        }
        (_, Kind::Numbers | Kind::Texts) => indexed("[i]").filter(|_| is_sure),
        _ => None,
    }
}

/// "x is -1, 0 or an integer in the range [5, 9]" as comparisons.
pub fn with_choices(text: &str) -> Option<String> {
    let found =
        pattern!(r"^(\S+) (?:is|are|can be|must be|==)(?: either| only| one of(?: the following)?)*:? (.+)$")
            .captures(text)?;
    let subject = &found[1];
    let choices = pattern!(r"^an? (?:integer|number) \((.*)\)$").replace(&found[2], "$1");
    let mut pieces = vec![String::new()];
    for token in pattern!(r#"\[[^\]]*\]|"[^"]*"|'.'|,? or |, |."#).find_iter(&choices).map(|it| it.as_str()) {
        match token {
            ", or " | " or " | ", " => pieces.push(String::new()),
            _ => pieces.last_mut()?.push_str(token),
        }
    }
    let spell = |piece: &String| {
        let (wording, spelling) =
            PHRASES.respelling.choices.iter().find(|(wording, _)| wording.is_match(piece))?;
        Some(wording.replace(piece, spelling).replace('@', subject))
    };
    Some(pieces.iter().map(spell).collect::<Option<Vec<_>>>()?.join(" or "))
}
