//! Keeps the closing brackets that are still due.

fn is_valid(s: String) -> bool {
    let mut due = Vec::new();
    for bracket in s.chars() {
        match bracket {
            '(' => due.push(')'),
            '[' => due.push(']'),
            '{' => due.push('}'),
            _ if due.pop() == Some(bracket) => {}
            _ => return false,
        }
    }
    due.is_empty()
}
