//! The usual mistakes.

fn prefers_the_first(s1: String, s2: String, s3: String) -> bool {
    let (mut a, mut b) = (s1.bytes().peekable(), s2.bytes().peekable());
    s1.len() + s2.len() == s3.len()
        && s3.bytes().all(|letter| a.next_if_eq(&letter).or_else(|| b.next_if_eq(&letter)).is_some())
}

fn ignores_the_lengths(s1: String, s2: String, s3: String) -> bool {
    let [a, b, whole] = [s1, s2, s3].map(String::into_bytes);
    let mut reachable = vec![true; b.len() + 1];
    for i in 0..=a.len() {
        for j in (0..=b.len()).filter(|j| i + j > 0) {
            let letter = whole.get(i + j - 1);
            reachable[j] = (i > 0 && reachable[j] && letter == Some(&a[i - 1]))
                || (j > 0 && reachable[j - 1] && letter == Some(&b[j - 1]));
        }
    }
    reachable[b.len()]
}

fn counts_letters(s1: String, s2: String, s3: String) -> bool {
    let both = s1 + &s2;
    ('a'..='z').all(|letter| both.matches(letter).count() == s3.matches(letter).count())
}

fn checks_each_alone(s1: String, s2: String, s3: String) -> bool {
    let is_within = |part: &str| {
        let mut rest = s3.bytes();
        part.bytes().all(|letter| rest.any(|other| other == letter))
    };
    s1.len() + s2.len() == s3.len() && is_within(&s1) && is_within(&s2)
}
