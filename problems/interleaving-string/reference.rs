//! Follows every number of letters that the first string can have given so far.

fn is_interleave(s1: String, s2: String, s3: String) -> bool {
    let mut taken = BTreeSet::from([0]);
    for (at, letter) in s3.bytes().enumerate() {
        let from_first = taken.iter().filter(|&&i| s1.as_bytes().get(i) == Some(&letter)).map(|i| i + 1);
        let from_second = taken.iter().filter(|&&i| s2.as_bytes().get(at - i) == Some(&letter));
        taken = from_first.chain(from_second.copied()).collect();
    }
    s1.len() + s2.len() == s3.len() && !taken.is_empty()
}
