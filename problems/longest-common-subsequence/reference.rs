//! Keeps, for each length, the shortest prefix of the second text that gives a common subsequence so long.

fn longest_common_subsequence(text1: String, text2: String) -> i32 {
    let mut ends: Vec<usize> = Vec::new();
    for letter in text1.bytes() {
        // Backward, so that one letter extends a subsequence only once.
        for (at, _) in text2.bytes().enumerate().rev().filter(|&(_, other)| other == letter) {
            let length = ends.partition_point(|&end| end < at);
            if length == ends.len() {
                ends.push(at);
            } else {
                ends[length] = at;
            }
        }
    }
    ends.len() as i32
}
