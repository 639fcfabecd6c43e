//! Lays tiles from a full bag at every start, until one is missing.

fn longest_spelling(text: String, tiles: String, blanks: i32) -> String {
    let mut full = [0; 26];
    tiles.bytes().for_each(|tile| full[usize::from(tile - b'a')] += 1);
    let mut best = "";
    for start in 0..text.len() {
        let (mut bag, mut blanks) = (full, blanks);
        let laid = text[start..]
            .bytes()
            .take_while(|letter| {
                let own = &mut bag[usize::from(letter - b'a')];
                let pile = if *own > 0 { own } else { &mut blanks };
                *pile -= 1;
                *pile >= 0
            })
            .count();
        if laid > best.len() {
            best = &text[start..start + laid];
        }
    }
    best.to_owned()
}
