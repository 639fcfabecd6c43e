//! Groups the strings by their sorted letters.

fn group_anagrams(strs: Vec<String>) -> Vec<Vec<String>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for word in strs {
        let mut key = word.clone().into_bytes();
        key.sort_unstable();
        groups.entry(key).or_default().push(word);
    }
    groups.into_values().collect()
}
