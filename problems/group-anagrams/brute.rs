//! Compares each string with the first of every group so far.

fn group_anagrams(strs: Vec<String>) -> Vec<Vec<String>> {
    let counts = |word: &str| {
        let mut counts = [0; 26];
        word.bytes().for_each(|letter| counts[usize::from(letter - b'a')] += 1);
        counts
    };
    let mut groups: Vec<Vec<String>> = Vec::new();
    for word in strs {
        match groups.iter_mut().find(|group| counts(&group[0]) == counts(&word)) {
            Some(group) => group.push(word),
            None => groups.push(vec![word]),
        }
    }
    groups
}
