//! Accepts any order that has each pot once and keeps every rule.

fn check(n: i32, rules: Vec<Vec<i32>>, expected: Vec<i32>, actual: Vec<i32>) -> String {
    if actual.is_empty() {
        return if expected.is_empty() { "" } else { "the answer is empty, but an order exists" }.to_owned();
    }
    if expected.is_empty() {
        return "the rules form a cycle, so the answer must be empty".to_owned();
    }
    let mut turns = vec![None; n as usize];
    for (turn, &pot) in actual.iter().enumerate() {
        if !(0..n).contains(&pot) {
            return format!("there is no pot {pot}");
        }
        if turns[pot as usize].replace(turn).is_some() {
            return format!("pot {pot} is fired twice");
        }
    }
    if let Some(pot) = turns.iter().position(Option::is_none) {
        return format!("pot {pot} is never fired");
    }
    let broken = rules.iter().find(|rule| turns[rule[0] as usize] > turns[rule[1] as usize]);
    broken.map_or_else(String::new, |rule| format!("pot {} must be fired before pot {}", rule[0], rule[1]))
}
