//! A trie, in which a dot tries every child.

#[derive(Default)]
struct WordDictionary {
    children: BTreeMap<u8, WordDictionary>,
    ends_word: bool,
}

impl WordDictionary {
    fn new() -> Self {
        Self::default()
    }

    fn add_word(&mut self, word: String) {
        word.bytes().fold(self, |node, letter| node.children.entry(letter).or_default()).ends_word = true;
    }

    fn matches(&self, pattern: &[u8]) -> bool {
        match pattern {
            [] => self.ends_word,
            [b'.', rest @ ..] => self.children.values().any(|child| child.matches(rest)),
            [letter, rest @ ..] => self.children.get(letter).is_some_and(|child| child.matches(rest)),
        }
    }

    fn search(&self, word: String) -> bool {
        self.matches(word.as_bytes())
    }
}
