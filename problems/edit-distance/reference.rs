//! Fills the table of distances between prefixes, a row at a time.

fn min_distance(word1: String, word2: String) -> i32 {
    let mut above: Vec<i32> = (0..=word2.len() as i32).collect();
    for letter in word1.bytes() {
        let mut row = vec![above[0] + 1];
        for (j, other) in word2.bytes().enumerate() {
            row.push(min(above[j] + (letter != other) as i32, 1 + min(above[j + 1], row[j])));
        }
        above = row;
    }
    above[word2.len()]
}
