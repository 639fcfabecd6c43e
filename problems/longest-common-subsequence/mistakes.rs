//! The usual mistakes.

fn takes_the_first_match(text1: String, text2: String) -> i32 {
    let (mut from, mut length) = (0, 0);
    for letter in text1.chars() {
        if let Some(gap) = text2[from..].find(letter) {
            from += gap + 1;
            length += 1;
        }
    }
    length
}

/// The largest entry of a table. `entry` gets whether the letters match, and the diagonal and best other neighbour.
fn fill(a: &str, b: &str, entry: fn(bool, i32, i32) -> i32) -> i32 {
    let mut table = vec![vec![0; b.len() + 1]; a.len() + 1];
    for (i, x) in a.bytes().enumerate() {
        for (j, y) in b.bytes().enumerate() {
            table[i + 1][j + 1] = entry(x == y, table[i][j], max(table[i][j + 1], table[i + 1][j]));
        }
    }
    table.into_iter().flatten().max().unwrap()
}

fn needs_a_substring(text1: String, text2: String) -> i32 {
    fill(&text1, &text2, |is_match, diagonal, _| if is_match { diagonal + 1 } else { 0 })
}

fn ignores_the_order(text1: String, text2: String) -> i32 {
    ('a'..='z').map(|letter| min(text1.matches(letter).count(), text2.matches(letter).count()) as i32).sum()
}

fn reuses_a_letter(text1: String, text2: String) -> i32 {
    fill(&text1, &text2, |is_match, _, beside| beside + is_match as i32)
}
