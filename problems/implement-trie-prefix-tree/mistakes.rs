//! The usual mistakes, each as one departure from the same trie.

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    PrefixCountsAsWord,
    OnlyLeavesAreWords,
    ReplacesChildren,
    PrefixMustBeShorter,
}

#[derive(Default)]
struct Prefix {
    children: BTreeMap<u8, Prefix>,
    ends_word: bool,
}

struct Words {
    root: Prefix,
    slip: Slip,
}

impl Words {
    fn new(slip: Slip) -> Self {
        Self { root: Prefix::default(), slip }
    }

    fn insert(&mut self, word: String) {
        let mut node = &mut self.root;
        for letter in word.bytes() {
            if self.slip == Slip::ReplacesChildren {
                node.children.remove(&letter);
            }
            node = node.children.entry(letter).or_default();
        }
        node.ends_word = true;
    }

    fn find(&self, text: &str) -> Option<&Prefix> {
        text.bytes().try_fold(&self.root, |node, letter| node.children.get(&letter))
    }

    fn search(&self, word: String) -> bool {
        self.find(&word).is_some_and(|node| match self.slip {
            Slip::PrefixCountsAsWord => true,
            Slip::OnlyLeavesAreWords => node.children.is_empty(),
            _ => node.ends_word,
        })
    }

    fn starts_with(&self, prefix: String) -> bool {
        self.find(&prefix)
            .is_some_and(|node| self.slip != Slip::PrefixMustBeShorter || !node.children.is_empty())
    }
}

struct PrefixCountsAsWord(Words);

impl PrefixCountsAsWord {
    fn new() -> Self {
        Self(Words::new(Slip::PrefixCountsAsWord))
    }

    fn insert(&mut self, word: String) {
        self.0.insert(word)
    }

    fn search(&self, word: String) -> bool {
        self.0.search(word)
    }

    fn starts_with(&self, prefix: String) -> bool {
        self.0.starts_with(prefix)
    }
}

struct OnlyLeavesAreWords(Words);

impl OnlyLeavesAreWords {
    fn new() -> Self {
        Self(Words::new(Slip::OnlyLeavesAreWords))
    }

    fn insert(&mut self, word: String) {
        self.0.insert(word)
    }

    fn search(&self, word: String) -> bool {
        self.0.search(word)
    }

    fn starts_with(&self, prefix: String) -> bool {
        self.0.starts_with(prefix)
    }
}

struct ReplacesChildren(Words);

impl ReplacesChildren {
    fn new() -> Self {
        Self(Words::new(Slip::ReplacesChildren))
    }

    fn insert(&mut self, word: String) {
        self.0.insert(word)
    }

    fn search(&self, word: String) -> bool {
        self.0.search(word)
    }

    fn starts_with(&self, prefix: String) -> bool {
        self.0.starts_with(prefix)
    }
}

struct PrefixMustBeShorter(Words);

impl PrefixMustBeShorter {
    fn new() -> Self {
        Self(Words::new(Slip::PrefixMustBeShorter))
    }

    fn insert(&mut self, word: String) {
        self.0.insert(word)
    }

    fn search(&self, word: String) -> bool {
        self.0.search(word)
    }

    fn starts_with(&self, prefix: String) -> bool {
        self.0.starts_with(prefix)
    }
}
