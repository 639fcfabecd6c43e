//! Strings made of the pieces that encodings use.

const PIECES: [&str; 20] = [
    "#", "#", ",", ";", ":", "/", "\\", "|", " ", "\n", "\"", "$", "0", "1", "2#", "10", ":;", "##", "a",
    "null",
];

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let most = [2, 4, 12][below(3)];
    let strs: Vec<String> = (0..size.max(1))
        .map(|_| (0..below(most + 1)).map(|_| PIECES[below(PIECES.len())]).collect())
        .collect();
    format!("[{strs:?}]")
}
