//! The usual mistakes.

/// The distance if a replacement costs `replacing`, and each letter along the table's borders costs `border`.
fn distance(a: &str, b: &str, replacing: i32, border: i32) -> i32 {
    let mut above: Vec<_> = (0..=b.len() as i32).map(|j| j * border).collect();
    for letter in a.bytes() {
        let mut row = vec![above[0] + border];
        for (j, other) in b.bytes().enumerate() {
            row.push(min(above[j] + replacing * (letter != other) as i32, 1 + min(above[j + 1], row[j])));
        }
        above = row;
    }
    above[b.len()]
}

fn never_replaces(word1: String, word2: String) -> i32 {
    distance(&word1, &word2, 2, 1)
}

fn borders_are_zero(word1: String, word2: String) -> i32 {
    distance(&word1, &word2, 1, 0)
}

fn compares_in_place(word1: String, word2: String) -> i32 {
    let equal = word1.bytes().zip(word2.bytes()).filter(|(a, b)| a == b).count();
    (max(word1.len(), word2.len()) - equal) as i32
}

fn keeps_a_common_subsequence(word1: String, word2: String) -> i32 {
    let (m, n) = (word1.len() as i32, word2.len() as i32);
    max(m, n) - (m + n - distance(&word1, &word2, 2, 1)) / 2
}
