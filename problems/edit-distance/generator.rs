//! A text and a copy with some letters dropped, changed or added, since unrelated texts share no long runs.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let letters = [2, 3, 5, 26][below(4)];
    let rarity = 4 + below(12);
    let first: Vec<_> = (0..size).map(|_| below(letters)).collect();
    let mut second = vec![below(letters)];
    for &letter in &first {
        match below(rarity) {
            0 => {}
            1 => second.push(below(letters)),
            2 => second.extend([below(letters), letter]),
            _ => second.push(letter),
        }
    }
    second.truncate(500);
    let mut texts = [first, second]
        .map(|text| String::from_iter(text.iter().map(|&letter| char::from(b'a' + letter as u8))));
    texts.swap(0, below(2));
    format!("{texts:?}")
}
