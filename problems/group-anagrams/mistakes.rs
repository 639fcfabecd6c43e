//! The usual mistakes, most of them in the choice of a key.

fn group_by<Key: Ord>(strs: Vec<String>, key: impl Fn([usize; 26]) -> Key) -> Vec<Vec<String>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for word in strs {
        let mut counts = [0; 26];
        word.bytes().for_each(|letter| counts[usize::from(letter - b'a')] += 1);
        groups.entry(key(counts)).or_default().push(word);
    }
    groups.into_values().collect()
}

fn keys_by_letter_set(strs: Vec<String>) -> Vec<Vec<String>> {
    group_by(strs, |counts| counts.map(|count| count > 0))
}

fn keys_by_sum(strs: Vec<String>) -> Vec<Vec<String>> {
    group_by(strs, |counts| (97..).zip(counts).map(|(code, count)| code * count).sum::<usize>())
}

fn drops_repeats(mut strs: Vec<String>) -> Vec<Vec<String>> {
    strs.sort();
    strs.dedup();
    group_by(strs, |counts| counts)
}

fn joins_counts_without_separator(strs: Vec<String>) -> Vec<Vec<String>> {
    group_by(strs, |counts| counts.map(|count| count.to_string()).concat())
}
