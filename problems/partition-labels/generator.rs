//! Draws from a window that slides over the alphabet, so that letters link up into pieces of many lengths.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let n = if size > 100 { 500 } else { size as usize + 3 };
    let mut letters = Vec::from_iter('a'..='z');
    toolkit::random::shuffle(&mut letters, &mut below);
    let (width, mut first) = (1 + below(4), 0);
    let mut text = String::new();
    for _ in 0..n {
        if below(max(4, n / 12)) == 0 {
            first = min(first + 1 + below(width), 26 - width);
        }
        text.push(letters[first + below(width)]);
    }
    format!("[{text:?}]")
}
