//! The usual mistakes, each as one departure from the same method.

#[derive(PartialEq)]
enum Slip {
    PrefixLast,
    EveryDifference,
    FreeLetters,
    Partial,
    RuleTwice,
}

fn order(words: &[String], slip: Slip) -> String {
    let mut waits: BTreeMap<char, i32> = BTreeMap::new();
    if slip != Slip::FreeLetters {
        waits.extend(words.concat().chars().map(|letter| (letter, 0)));
    }
    let mut rules = BTreeSet::new();
    for pair in words.windows(2) {
        if slip != Slip::PrefixLast && pair[0] != pair[1] && pair[0].starts_with(&pair[1]) {
            return String::new();
        }
        let differences = pair[0].chars().zip(pair[1].chars()).filter(|(a, b)| a != b);
        for (a, b) in differences.take(if slip == Slip::EveryDifference { usize::MAX } else { 1 }) {
            waits.entry(a).or_default();
            if rules.insert((a, b)) || slip == Slip::RuleTwice {
                *waits.entry(b).or_default() += 1;
            }
        }
    }
    let mut order = String::new();
    while let Some((&free, _)) = waits.iter().find(|(_, &count)| count == 0) {
        order.push(free);
        waits.remove(&free);
        for rule in rules.iter().filter(|rule| rule.0 == free) {
            *waits.get_mut(&rule.1).unwrap() -= 1;
        }
    }
    if waits.is_empty() || slip == Slip::Partial {
        order
    } else {
        String::new()
    }
}

fn allows_a_prefix_last(words: Vec<String>) -> String {
    order(&words, Slip::PrefixLast)
}

fn reads_past_the_difference(words: Vec<String>) -> String {
    order(&words, Slip::EveryDifference)
}

fn omits_free_letters(words: Vec<String>) -> String {
    order(&words, Slip::FreeLetters)
}

fn returns_a_partial_order(words: Vec<String>) -> String {
    order(&words, Slip::Partial)
}

fn counts_a_rule_twice(words: Vec<String>) -> String {
    order(&words, Slip::RuleTwice)
}
