//! Slides a window, counting the letters in it that have no tile.

fn longest_spelling(text: String, tiles: String, blanks: i32) -> String {
    let mut spare = [0; 256];
    tiles.bytes().for_each(|tile| spare[usize::from(tile)] += 1);
    let letters: Vec<_> = text.bytes().map(usize::from).collect();
    let (mut start, mut lacking, mut best) = (0, 0, 0..0);
    for (last, &letter) in letters.iter().enumerate() {
        spare[letter] -= 1;
        lacking += i32::from(spare[letter] < 0);
        while lacking > blanks {
            lacking -= i32::from(spare[letters[start]] < 0);
            spare[letters[start]] += 1;
            start += 1;
        }
        if last + 1 - start > best.len() {
            best = start..last + 1;
        }
    }
    text[best].to_owned()
}
