//! Words with shared starts, sorted by a random alphabet. Some lists then get one fault.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let n = size.max(1) as usize;
    let mut alphabet: Vec<_> = ('a'..='z').collect();
    toolkit::random::shuffle(&mut alphabet, &mut below);
    let (letters, longest) =
        if n <= 8 { (2 + below(5), 1 + below(4)) } else { ([4, 12, 26][below(3)], [3, 10, 100][below(3)]) };
    let mut words: Vec<Vec<usize>> = Vec::new();
    for count in 0..n {
        let mut word = if count > 0 && below(3) > 0 { words[below(count)].clone() } else { Vec::new() };
        word.truncate(below(longest));
        word.resize_with(1 + below(longest), || below(letters));
        words.push(word);
    }
    words.sort();
    let (first, second) = (below(n), below(n));
    match below(6) {
        0 => words.swap(first, second),
        1 if first > 0 => words[first] = words[first - 1][..1 + below(words[first - 1].len())].to_vec(),
        _ => {}
    }
    let words: Vec<String> =
        words.iter().map(|word| word.iter().map(|&rank| alphabet[rank]).collect()).collect();
    format!("[{words:?}]")
}
