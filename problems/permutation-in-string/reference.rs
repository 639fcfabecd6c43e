//! Slides a window, keeping how many of each letter it lacks.

fn check_inclusion(s1: String, s2: String) -> bool {
    let mut lacking = [0; 26];
    s1.bytes().for_each(|code| lacking[usize::from(code - b'a')] += 1);
    let letters: Vec<_> = s2.bytes().map(|code| usize::from(code - b'a')).collect();
    (0..letters.len()).any(|last| {
        lacking[letters[last]] -= 1;
        if last >= s1.len() {
            lacking[letters[last - s1.len()]] += 1;
        }
        lacking == [0; 26]
    })
}
