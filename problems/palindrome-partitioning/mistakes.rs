//! The usual mistakes.

fn is_palindrome(piece: &str) -> bool {
    piece.bytes().eq(piece.bytes().rev())
}

fn cuttings(s: &str, allows: fn(&str) -> bool) -> Vec<Vec<String>> {
    let mut all = if s.is_empty() { vec![vec![]] } else { vec![] };
    for end in (1..=s.len()).filter(|&end| allows(&s[..end])) {
        for mut pieces in cuttings(&s[end..], allows) {
            pieces.insert(0, s[..end].to_owned());
            all.push(pieces);
        }
    }
    all
}

fn compares_only_the_ends(s: String) -> Vec<Vec<String>> {
    cuttings(&s, |piece| piece.ends_with(&piece[..1]))
}

fn stops_at_the_first_failure(s: String) -> Vec<Vec<String>> {
    cuttings(&s, |piece| (1..=piece.len()).all(|end| is_palindrome(&piece[..end])))
}

fn odd_lengths_only(s: String) -> Vec<Vec<String>> {
    cuttings(&s, |piece| piece.len() % 2 == 1 && is_palindrome(piece))
}

fn shares_one_list(s: String) -> Vec<Vec<String>> {
    vec![vec![]; cuttings(&s, is_palindrome).len()]
}
