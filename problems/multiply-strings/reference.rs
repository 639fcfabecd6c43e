//! Adds each product of two digits to its place, and carries at the end.

fn multiply(num1: String, num2: String) -> String {
    let mut places = vec![0; num1.len() + num2.len()];
    for (i, a) in num1.bytes().rev().enumerate() {
        for (j, b) in num2.bytes().rev().enumerate() {
            places[i + j] += u32::from((a - b'0') * (b - b'0'));
        }
    }
    for at in 1..places.len() {
        places[at] += places[at - 1] / 10;
        places[at - 1] %= 10;
    }
    while places.len() > 1 && places.last() == Some(&0) {
        places.pop();
    }
    places.iter().rev().map(u32::to_string).collect()
}
