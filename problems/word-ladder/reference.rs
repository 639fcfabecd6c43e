//! Searches breadth first, and tries every letter at every position.

fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
    let mut unseen: HashSet<_> = word_list.into_iter().map(String::into_bytes).collect();
    let mut queue = VecDeque::from([(begin_word.into_bytes(), 1)]);
    while let Some((word, length)) = queue.pop_front() {
        if word == end_word.as_bytes() {
            return length;
        }
        for at in 0..word.len() {
            let mut next = word.clone();
            for letter in b'a'..=b'z' {
                next[at] = letter;
                queue.extend(unseen.take(&next).map(|found| (found, length + 1)));
            }
        }
    }
    0
}
