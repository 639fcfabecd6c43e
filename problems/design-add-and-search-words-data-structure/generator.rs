//! Patterns that are made from stored words, so that they match or only just fail to.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let count = size.max(2) as usize - 1;
    let is_large = count > 2000;
    let letters = if is_large { 26 } else { [2, 3, 26][below(3)] };
    let longest = if is_large { 12 } else { [3, 6, 25][below(3)] };
    let (mut calls, mut arguments) = (vec!["WordDictionary"], vec![vec![]]);
    let mut stored: Vec<Vec<u8>> = Vec::new();
    for index in 0..count {
        let adds = if is_large { index < count / 2 || below(20) == 0 } else { index == 0 || below(3) == 0 };
        let mut word = Vec::new();
        // With words of one length, a scan cannot skip any.
        let mut length = if is_large || below(3) == 0 { longest } else { 1 + below(longest) };
        if !stored.is_empty() && (!adds || !is_large && below(2) == 0) {
            word = stored[below(stored.len())].clone();
            length = (word.len() + [0, 1, 1, 1, 1, 2][below(6)] - 1).clamp(1, 25);
            word.truncate(length - usize::from(below(2) == 0));
        }
        word.resize_with(length, || b'a' + below(letters) as u8);
        if adds {
            stored.push(word.clone());
        } else {
            for _ in 0..below(3) {
                word[below(length)] = b'.';
            }
        }
        calls.push(if adds { "addWord" } else { "search" });
        arguments.push(vec![String::from_iter(word.into_iter().map(char::from))]);
    }
    format!("[{calls:?},{arguments:?}]")
}
