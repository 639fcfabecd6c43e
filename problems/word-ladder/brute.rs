//! Tries every ladder that repeats no word.

fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
    shortest(&begin_word, &end_word, &word_list, &mut vec![false; word_list.len()]).unwrap_or(0)
}

fn shortest(word: &str, end: &str, words: &[String], used: &mut [bool]) -> Option<i32> {
    if word == end {
        return Some(1);
    }
    let through = |(index, next): (usize, &String)| {
        if used[index] || word.bytes().zip(next.bytes()).filter(|(a, b)| a != b).count() != 1 {
            return None;
        }
        used[index] = true;
        let rest = shortest(next, end, words, used);
        used[index] = false;
        Some(1 + rest?)
    };
    words.iter().enumerate().filter_map(through).min()
}
