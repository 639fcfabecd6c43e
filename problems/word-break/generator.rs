//! A text made of words over a few letters, so that words overlap. Half the texts then get one letter changed.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let length = if size > 24 && below(2) == 0 { 300 } else { size as usize + 3 };
    let length = length.min(300);
    let letters = [2, 2, 3, 4, 26][below(5)];
    let is_rich = length == 300 && below(3) == 0;
    let (count, shortest, longest) =
        if is_rich { (1000, 9, 20) } else { (2 + below(8), 1 + below(2), min(length, 3 + below(4))) };
    let mut words = BTreeSet::new();
    for _ in 0..count {
        let word_length = shortest + below(longest - shortest + 1);
        words.insert((0..word_length).map(|_| char::from(b'a' + below(letters) as u8)).collect::<String>());
    }
    let mut words = Vec::from_iter(words);
    toolkit::random::shuffle(&mut words, &mut below);
    let mut text = String::new();
    while text.len() + longest <= length {
        text += &words[below(words.len())];
    }
    if below(2) == 0 {
        let at = below(text.len());
        let other = b'a' + (text.as_bytes()[at] - b'a' + 1) % letters as u8;
        text.replace_range(at..=at, &char::from(other).to_string());
    }
    format!("[{text:?}, {words:?}]")
}
