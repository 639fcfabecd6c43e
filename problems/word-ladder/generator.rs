//! Grows the list by changing one letter of an earlier word, so that ladders exist. Some inputs then lose the
//! last word, or every word next to it. A large size means the longest list.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let count = if size > 1000 { 5000 } else { size as usize + 3 };
    let (length, letters) = match count {
        0..=20 => (3 + below(2), 3 + below(2)),
        _ => [(4, 14), (5, 26), (10, 3), (10, 26)][below(4)],
    };
    let mut alphabet = Vec::from_iter('a'..='z');
    toolkit::random::shuffle(&mut alphabet, &mut below);
    let begin: Vec<_> = (0..length).map(|_| alphabet[below(letters)]).collect();
    let (mut words, mut seen) = (vec![begin.clone()], HashSet::from([begin.clone()]));
    // Growing from the newest words makes long ladders. The reach widens while those are hemmed in.
    let (usual_reach, mut misses) = ([1, 3, count][below(3)], 0);
    while words.len() < count {
        let mut word = words[words.len() - 1 - below(min(usual_reach + misses / 4, words.len()))].clone();
        word[below(length)] = alphabet[below(letters)];
        misses += 1;
        if seen.insert(word.clone()) {
            words.push(word);
            misses = 0;
        }
    }
    let end = words[count - 1].clone();
    match below(8) {
        0 => words.retain(|word| *word != end),
        1 => words.retain(|word| word.iter().zip(&end).filter(|(a, b)| a != b).count() != 1),
        2..=5 => words.retain(|word| *word != begin),
        _ => {}
    }
    toolkit::random::shuffle(&mut words, &mut below);
    let words: Vec<_> = words.iter().map(String::from_iter).collect();
    format!("[{:?}, {:?}, {words:?}]", String::from_iter(begin), String::from_iter(end))
}
