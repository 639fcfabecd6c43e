//! The usual mistakes, each as one departure from the same trie.

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    TriesOneChild,
    PrefixCountsAsWord,
    LastDotTakesAnyChild,
    DotMayBeEmpty,
}

#[derive(Default)]
struct Prefix {
    children: BTreeMap<u8, Prefix>,
    ends_word: bool,
}

fn matches(node: &Prefix, pattern: &[u8], slip: Slip) -> bool {
    match pattern {
        [] => node.ends_word || slip == Slip::PrefixCountsAsWord,
        [b'.'] if slip == Slip::LastDotTakesAnyChild => !node.children.is_empty(),
        [b'.', rest @ ..] => {
            let tries = if slip == Slip::TriesOneChild { 1 } else { 26 };
            node.children.values().take(tries).any(|child| matches(child, rest, slip))
                || slip == Slip::DotMayBeEmpty && matches(node, rest, slip)
        }
        [letter, rest @ ..] => node.children.get(letter).is_some_and(|child| matches(child, rest, slip)),
    }
}

struct Words {
    root: Prefix,
    slip: Slip,
}

impl Words {
    fn new(slip: Slip) -> Self {
        Self { root: Prefix::default(), slip }
    }

    fn add_word(&mut self, word: String) {
        word.bytes()
            .fold(&mut self.root, |node, letter| node.children.entry(letter).or_default())
            .ends_word = true;
    }

    fn search(&self, word: String) -> bool {
        matches(&self.root, word.as_bytes(), self.slip)
    }
}

struct TriesOneChild(Words);

impl TriesOneChild {
    fn new() -> Self {
        Self(Words::new(Slip::TriesOneChild))
    }

    fn add_word(&mut self, word: String) {
        self.0.add_word(word)
    }

    fn search(&self, word: String) -> bool {
        self.0.search(word)
    }
}

struct PrefixCountsAsWord(Words);

impl PrefixCountsAsWord {
    fn new() -> Self {
        Self(Words::new(Slip::PrefixCountsAsWord))
    }

    fn add_word(&mut self, word: String) {
        self.0.add_word(word)
    }

    fn search(&self, word: String) -> bool {
        self.0.search(word)
    }
}

struct LastDotTakesAnyChild(Words);

impl LastDotTakesAnyChild {
    fn new() -> Self {
        Self(Words::new(Slip::LastDotTakesAnyChild))
    }

    fn add_word(&mut self, word: String) {
        self.0.add_word(word)
    }

    fn search(&self, word: String) -> bool {
        self.0.search(word)
    }
}

struct DotMayBeEmpty(Words);

impl DotMayBeEmpty {
    fn new() -> Self {
        Self(Words::new(Slip::DotMayBeEmpty))
    }

    fn add_word(&mut self, word: String) {
        self.0.add_word(word)
    }

    fn search(&self, word: String) -> bool {
        self.0.search(word)
    }
}
