//! Keeps the range of possible counts of open brackets.

fn check_valid_string(s: String) -> bool {
    let (mut low, mut high) = (0, 0);
    for symbol in s.chars() {
        low = max(0, low + if symbol == '(' { 1 } else { -1 });
        high += if symbol == ')' { -1 } else { 1 };
        if high < 0 {
            return false;
        }
    }
    low == 0
}
