//! What can be said of a problem from its spec alone, and finding problems by a learner's words.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Serialize;

use super::Difficulty;
use crate::model::Interface;

/// Each tag's other names.
static TAGS: LazyLock<BTreeMap<String, Vec<String>>> =
    LazyLock::new(|| toml::from_str(include_str!("tags.toml")).expect("the tags are valid TOML"));

/// A shorter word, such as `ii` or `dp`, is not taken for the start of a longer one.
const SHORTEST_PREFIX: usize = 3;

#[derive(Clone, Serialize)]
pub struct Summary {
    pub id: String,
    pub title: String,
    pub difficulty: Option<Difficulty>,
    pub tags: Vec<String>,
    pub bundled: bool,
    /// Whether it is a well-known task, whose names other files may have by chance.
    pub classic: bool,
    #[serde(skip)]
    pub(super) interface: Interface,
    #[serde(skip)]
    pub(super) aliases: Vec<String>,
}

impl Summary {
    /// Whether it has this tag, under any of the tag's names.
    pub fn has_tag(&self, wanted: &str) -> bool {
        let wanted = words(wanted);
        self.tags.iter().flat_map(|tag| names_of(tag)).any(|name| words(name) == wanted)
    }

    /// Whether each word of the query begins a word of its id, title, difficulty, tags or function. A query that is
    /// the name of a pattern is taken whole, so that "two pointers" does not find every title with "two".
    pub fn matches(&self, query: &str) -> bool {
        let wanted = words(query);
        if TAGS.keys().flat_map(|tag| names_of(tag)).any(|name| words(name) == wanted) {
            return self.has_tag(query) || words(&self.title).windows(wanted.len()).any(|run| run == wanted);
        }
        let difficulty = self.difficulty.map(|difficulty| difficulty.to_string());
        let texts =
            [&self.id, &self.title].into_iter().chain(&self.aliases).chain(&difficulty).map(String::as_str);
        let texts = texts.chain(self.interface.name()).chain(self.tags.iter().flat_map(|tag| names_of(tag)));
        let own: Vec<_> = texts.flat_map(|text| [words(text), vec![letters(text)]].concat()).collect();
        let is_found = |word: &str| {
            own.iter().any(|own| own == word || (word.len() >= SHORTEST_PREFIX && own.starts_with(word)))
        };
        is_found(&letters(query))
            || wanted.iter().all(|word| is_found(word) || word.strip_suffix('s').is_some_and(is_found))
    }
}

fn names_of(tag: &str) -> impl Iterator<Item = &str> {
    std::iter::once(tag).chain(TAGS.get(tag).into_iter().flatten().map(String::as_str))
}

fn words(text: &str) -> Vec<String> {
    text.split(|c: char| !c.is_alphanumeric() && !"+#".contains(c))
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}

/// A name without its letter case and punctuation.
pub(super) fn letters(text: &str) -> String {
    words(text).concat()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::Workspace;

    #[test]
    fn the_bundled_problems_use_one_vocabulary() {
        let empty = tempfile::tempdir().unwrap();
        for summary in (Workspace { root: empty.path().into() }).summaries().unwrap() {
            let Summary { id, tags, .. } = summary.unwrap();
            assert!(tags.iter().all(|tag| TAGS.contains_key(tag)), "{id}: {tags:?}");
        }
    }
}
