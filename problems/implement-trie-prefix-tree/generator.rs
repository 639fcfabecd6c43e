//! Calls whose arguments are cut from, added to or changed from the words inserted so far.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let count = size.max(2) as usize - 1;
    let is_large = count > 1000;
    let letters = if is_large { 26 } else { [2, 3, 26][below(3)] };
    let longest = if is_large { 8 } else { [4, 12, 2000][below(3)].min(40_000 / count) };
    let (mut calls, mut arguments) = (vec!["Trie"], vec![vec![]]);
    let mut stored: Vec<String> = Vec::new();
    for index in 0..count {
        let inserts = if is_large { index < count / 3 || below(8) == 0 } else { below(3) == 0 };
        let (mut word, mut length) = (String::new(), [longest, 1 + below(longest)][below(2)]);
        if !stored.is_empty() && below(4) >= if is_large { 2 } else { 1 } {
            word = stored[below(stored.len())].clone();
            length = [word.len(), word.len(), 1 + below(word.len()), longest.min(word.len() + 1)][below(4)];
            word.truncate(length - usize::from(below(4) == 0));
        }
        while word.len() < length {
            word.push(char::from(b'a' + below(letters) as u8));
        }
        if inserts {
            stored.push(word.clone());
        }
        calls.push(if inserts { "insert" } else { ["search", "startsWith", "startsWith"][below(3)] });
        arguments.push(vec![word]);
    }
    format!("[{calls:?},{arguments:?}]")
}
