//! Compares the pattern with every word.

struct WordDictionary {
    words: Vec<String>,
}

impl WordDictionary {
    fn new() -> Self {
        Self { words: Vec::new() }
    }

    fn add_word(&mut self, word: String) {
        self.words.push(word);
    }

    fn search(&self, pattern: String) -> bool {
        self.words.iter().filter(|word| word.len() == pattern.len()).any(|word| {
            word.bytes().zip(pattern.bytes()).all(|(letter, wanted)| wanted == b'.' || wanted == letter)
        })
    }
}
