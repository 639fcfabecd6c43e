//! Fresh words, mixed with shuffles of earlier ones.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let (letters, longest) = [(4, 4), (3, 8), (26, 6), (26, 20)][below(4)];
    let mut words: Vec<Vec<u8>> = Vec::new();
    for at in 0..size as usize {
        let mut word = if at < 2 && seed % 5 == 0 {
            // The counts of these two words read the same when they are joined.
            [vec![b'a'; [1, 11][at]], vec![b'b'; [11, 1][at]]].concat()
        } else if at > 0 && below(2) == 0 {
            words[below(at)].clone()
        } else {
            (0..below(longest + 1)).map(|_| b'a' + below(letters) as u8).collect()
        };
        toolkit::random::shuffle(&mut word, &mut below);
        words.push(word);
    }
    let strs: Vec<_> = words.into_iter().map(|word| String::from_utf8(word).unwrap()).collect();
    format!("[{strs:?}]")
}
