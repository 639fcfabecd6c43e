//! Goes through all the words for each question.

struct Trie {
    words: Vec<String>,
}

impl Trie {
    fn new() -> Self {
        Self { words: Vec::new() }
    }

    fn insert(&mut self, word: String) {
        self.words.push(word);
    }

    fn search(&self, word: String) -> bool {
        self.words.contains(&word)
    }

    fn starts_with(&self, prefix: String) -> bool {
        self.words.iter().any(|word| word.starts_with(&prefix))
    }
}
