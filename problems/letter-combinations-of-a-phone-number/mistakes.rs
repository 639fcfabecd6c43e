//! The usual mistakes, each as one departure from the same search.

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    ThreeLettersEach,
    LoopsThreeTimes,
    KeepsThePrefixes,
    NeverRemoves,
}

const KEYS: [&str; 8] = ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];

fn spell(rest: &str, path: &mut String, slip: Slip) -> Vec<String> {
    let Some(index) = rest.bytes().next().map(|digit| usize::from(digit - b'2')) else {
        return vec![path.clone()];
    };
    let key = match slip {
        Slip::ThreeLettersEach => &"abcdefghijklmnopqrstuvwx"[3 * index..][..3],
        Slip::LoopsThreeTimes => &KEYS[index][..3],
        _ => KEYS[index],
    };
    let mut all =
        if slip == Slip::KeepsThePrefixes && !path.is_empty() { vec![path.clone()] } else { vec![] };
    for letter in key.chars() {
        path.push(letter);
        all.extend(spell(&rest[1..], path, slip));
        if slip != Slip::NeverRemoves {
            path.pop();
        }
    }
    all
}

fn three_letters_each(digits: String) -> Vec<String> {
    spell(&digits, &mut String::new(), Slip::ThreeLettersEach)
}

fn loops_three_times(digits: String) -> Vec<String> {
    spell(&digits, &mut String::new(), Slip::LoopsThreeTimes)
}

fn keeps_the_prefixes(digits: String) -> Vec<String> {
    spell(&digits, &mut String::new(), Slip::KeepsThePrefixes)
}

fn never_removes(digits: String) -> Vec<String> {
    spell(&digits, &mut String::new(), Slip::NeverRemoves)
}
