//! Lists the cuttings of each prefix, from those of the shorter ones.

fn partition(s: String) -> Vec<Vec<String>> {
    let mut by_end = vec![vec![vec![]]];
    for end in 1..=s.len() {
        let mut cuttings = Vec::new();
        for start in (0..end).filter(|&start| s[start..end].bytes().eq(s[start..end].bytes().rev())) {
            cuttings.extend(by_end[start].iter().map(|before| [&before[..], &[&s[start..end]]].concat()));
        }
        by_end.push(cuttings);
    }
    by_end[s.len()].iter().map(|pieces| pieces.iter().map(|piece| piece.to_string()).collect()).collect()
}
