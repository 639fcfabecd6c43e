//! Deals a text out to two strings. Most texts are then disturbed, in a way that keeps their letters.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let length = if size > 24 && below(2) == 0 { 200 } else { min(200, size as usize + 3) };
    let letters = [2, 2, 3, 4, 26][below(5)];
    let mut whole: Vec<_> = (0..length).map(|_| char::from(b'a' + below(letters) as u8)).collect();
    let mut parts = [String::new(), String::new()];
    for &letter in &whole {
        let side = below(2);
        parts[if parts[side].len() < 100 { side } else { 1 - side }].push(letter);
    }
    for _ in 0..below(4) {
        whole.swap(below(length), below(length));
    }
    format!("[{:?}, {:?}, {:?}]", parts[0], parts[1], String::from_iter(whole))
}
