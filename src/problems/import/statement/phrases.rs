//! The grammar of statements, which `phrases.toml`, `structures.toml` and `properties.toml` hold as data.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use regex_lite::Regex;
use serde::Deserialize;

const TEXT: &str = include_str!("phrases.toml");
const PROPERTY_TEXT: &str = concat!(include_str!("structures.toml"), include_str!("properties.toml"));

pub static PHRASES: LazyLock<Phrases> = LazyLock::new(|| parse(TEXT));
pub static PROPERTIES: LazyLock<Properties> = LazyLock::new(|| parse(PROPERTY_TEXT));

/// Some wordings of one thing. It matches whole words, in any letter case.
#[derive(Deserialize)]
#[serde(from = "Wordings")]
pub struct Phrase {
    wordings: Vec<String>,
    compiled: OnceLock<Regex>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Wordings {
    One(String),
    Several(Vec<String>),
}

/// `phrases.toml` explains each entry.
#[derive(Deserialize)]
pub struct Phrases {
    words: BTreeMap<String, String>,
    pub page: Page,
    pub sentence: Sentence,
    pub clause: Clause,
    pub answer: Answer,
    pub respelling: Respelling,
}

#[derive(Deserialize)]
pub struct Respelling {
    pub verbs: Vec<(Phrase, String)>,
    pub choices: Vec<(Phrase, String)>,
    pub comparisons: Vec<(Phrase, String)>,
}

#[derive(Deserialize)]
pub struct Page {
    pub statement: Phrase,
    pub banner: Phrase,
    pub label: Phrase,
}

#[derive(Deserialize)]
pub struct Sentence {
    pub promise: Phrase,
    pub supposition: Phrase,
    pub lead: Phrase,
    pub harmless: Phrase,
    pub afterthought: Phrase,
    pub illustration: Phrase,
    pub introduction: Phrase,
    pub task: Phrase,
    pub continuation: Phrase,
    pub of_steps: Phrase,
    pub of_story: Phrase,
    pub opener: Phrase,
    pub of_outcome: Phrase,
    pub of_promises: Phrase,
    pub rule: Phrase,
    pub goal: Phrase,
    pub presumption: Phrase,
}

#[derive(Deserialize)]
pub struct Clause {
    pub start: Phrase,
    pub of_argument: Phrase,
    pub of_input: Phrase,
    pub of_items: Phrase,
    pub of_graph: Phrase,
    pub action: Phrase,
    pub passive: Phrase,
    pub measure: Phrase,
    pub singled_out: Phrase,
    pub shaping: Phrase,
    pub of_part: Phrase,
    pub is_stative: Phrase,
    pub role: Phrase,
    pub mathematical: Phrase,
    pub composition: Phrase,
    pub meaning: Phrase,
    pub neutral: Phrase,
    pub filler: Phrase,
    pub modifiers: Phrase,
    pub restriction: Phrase,
    pub logic: Phrase,
    pub quantified: Phrase,
    pub derived: Phrase,
    pub alphabet: Phrase,
    pub qualifies_input: Phrase,
    pub is_said_of_input: Phrase,
    pub is_said_of_all: Phrase,
    pub counted: Phrase,
    pub count: Phrase,
    pub scope: Phrase,
    pub subject: Phrase,
    pub kinds: Phrase,
    pub characters: Phrase,
    pub arrangement: Phrase,
}

#[derive(Deserialize)]
pub struct Answer {
    pub promises: Vec<(Phrase, String)>,
    pub several: Phrase,
    pub another: Phrase,
    pub another_way: Phrase,
    pub any_order: Phrase,
    pub all: Phrase,
    pub some_order: Phrase,
    pub order_of_moves: Phrase,
    pub order_of_items: Phrase,
    pub rows_are_sets: Phrase,
    pub random: Phrase,
    pub wide: Phrase,
    pub sum: Phrase,
}

#[derive(Deserialize)]
pub struct Properties {
    pub property: Vec<Property>,
    pub pattern: Vec<Pattern>,
}

/// A property that needs only a hint, where every example has it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pattern {
    pub hint: Phrase,
    pub forms: Vec<String>,
}

/// `properties.toml` explains each field.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Property {
    pub says: Phrase,
    pub beside: Option<Phrase>,
    pub forms: BTreeMap<Kind, Vec<String>>,
    #[serde(default)]
    pub implied_by: Vec<String>,
    #[serde(default)]
    pub every_form: bool,
    #[serde(default)]
    pub is_relation: bool,
    #[serde(default)]
    pub needs_claim: bool,
}

/// What a property can be said of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// Any that holds numbers.
    Any,
    Number,
    Numbers,
    Text,
    Texts,
    Table,
    /// A table whose rows are pairs, triples and the like.
    Rows,
    Column,
    List,
    Lists,
    Tree,
    Calls,
}

pub fn parse<T: serde::de::DeserializeOwned>(text: &str) -> T {
    toml::from_str(text).expect("the grammar is a constant, which the tests read")
}

impl From<Wordings> for Phrase {
    fn from(wordings: Wordings) -> Self {
        let wordings = match wordings {
            Wordings::One(wording) => vec![wording],
            Wordings::Several(wordings) => wordings,
        };
        Self { wordings, compiled: OnceLock::new() }
    }
}

impl Phrase {
    /// `text` with as many spaces in place of each match, so that the rest stays where it was.
    pub fn blanked(&self, text: &str) -> String {
        self.replace_all(text, |found: &regex_lite::Captures| " ".repeat(found[0].len())).into_owned()
    }
}

impl std::ops::Deref for Phrase {
    type Target = Regex;

    fn deref(&self) -> &Regex {
        self.compiled.get_or_init(|| {
            let pattern = format!(
                r"(?i)(?:\b|\b{{start-half}})(?:{})(?:\b|\b{{end-half}})",
                expanded(&self.wordings.join("|"))
            );
            Regex::new(&pattern).expect("the grammar is a constant, which the tests compile")
        })
    }
}

/// Puts each class of words in place of its `{name}`.
fn expanded(pattern: &str) -> String {
    let class = |found: &regex_lite::Captures| format!("(?:{})", expanded(&PHRASES.words[&found[1]]));
    pattern!(r"\{([a-z_]+)\}").replace_all(pattern, class).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_wording_compiles_and_none_matches_nothing() {
        fn check(key: &str, value: &toml::Value) {
            match value {
                _ if ["name", "type", "constraint", "forms", "implied_by"].contains(&key) => {}
                toml::Value::Array(pairs)
                    if ["verbs", "comparisons", "choices", "promises"].contains(&key) =>
                {
                    pairs.iter().for_each(|pair| check("", &pair[0]))
                }
                toml::Value::String(wording) => {
                    assert!(!Phrase::from(Wordings::One(wording.clone())).is_match(""), "{wording}");
                }
                toml::Value::Array(items) => items.iter().for_each(|item| check(key, item)),
                toml::Value::Table(table) => table.iter().for_each(|(key, value)| check(key, value)),
                _ => {}
            }
        }
        for text in [TEXT, PROPERTY_TEXT, include_str!("shapes.toml")] {
            check("", &toml::Value::Table(parse(text)));
        }
        assert!(!PROPERTIES.property.is_empty());
    }
}
