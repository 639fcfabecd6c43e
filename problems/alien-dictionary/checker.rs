//! Accepts any order of exactly the letters used by which the words are sorted.

fn check(words: Vec<String>, expected: String, actual: String) -> String {
    match (expected.is_empty(), actual.is_empty()) {
        (true, true) => return String::new(),
        (true, false) => return "no alphabet sorts these words, so the answer must be empty".to_owned(),
        (false, true) => return "the answer is empty, but an order exists".to_owned(),
        (false, false) => {}
    }
    let text = words.concat();
    let mut places = HashMap::new();
    for (place, letter) in actual.chars().enumerate() {
        if !text.contains(letter) {
            return format!("{letter:?} is in no word");
        }
        if places.insert(letter, place).is_some() {
            return format!("{letter:?} is there twice");
        }
    }
    if let Some(letter) = text.chars().find(|letter| !places.contains_key(letter)) {
        return format!("{letter:?} is missing");
    }
    let ranks = |word: &str| word.chars().map(|letter| places[&letter]).collect::<Vec<_>>();
    let broken = words.windows(2).find(|pair| ranks(&pair[0]) > ranks(&pair[1]));
    broken.map_or_else(String::new, |pair| format!("this order puts {:?} before {:?}", pair[1], pair[0]))
}
