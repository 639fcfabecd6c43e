//! Takes a letter that no rule holds back, again and again.

fn alien_order(words: Vec<String>) -> String {
    let mut rules = Vec::new();
    for pair in words.windows(2) {
        match pair[0].chars().zip(pair[1].chars()).find(|(a, b)| a != b) {
            Some(rule) => rules.push(rule),
            None if pair[0].len() > pair[1].len() => return String::new(),
            None => {}
        }
    }
    let mut letters: BTreeSet<_> = words.concat().chars().collect();
    let mut order = String::new();
    while let Some(&free) = letters.iter().find(|&&letter| rules.iter().all(|rule| rule.1 != letter)) {
        order.push(free);
        letters.remove(&free);
        rules.retain(|rule| rule.0 != free);
    }
    if letters.is_empty() {
        order
    } else {
        String::new()
    }
}
