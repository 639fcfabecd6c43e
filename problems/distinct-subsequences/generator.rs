//! Starts from two equal strings, and adds letters to s for as long as the answer fits in 32 bits.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let length = min(1000, size as usize + 4);
    let letters = &b"abAzZcdefg"[..[2, 2, 3, 4, 10][below(5)]];
    let kept = if length == 1000 { 960 } else { 1 + below(length) };
    let t: Vec<_> = (0..kept).map(|_| letters[below(letters.len())]).collect();
    let mut s = t.clone();
    for _ in kept..length {
        let at = below(s.len() + 1);
        s.insert(at, letters[below(letters.len())]);
        if !fits(&s, &t) {
            s[at] = b'Q';
        }
    }
    format!("{:?}", [s, t].map(|text| String::from_utf8(text).unwrap()))
}

fn fits(s: &[u8], t: &[u8]) -> bool {
    let mut ways = vec![0_u64; t.len() + 1];
    ways[0] = 1;
    for (i, &letter) in s.iter().enumerate() {
        // Only these positions of t leave room for the rest of it.
        for j in
            ((i + t.len()).saturating_sub(s.len())..min(i + 1, t.len())).rev().filter(|&j| t[j] == letter)
        {
            ways[j + 1] = ways[j + 1].saturating_add(ways[j]);
        }
    }
    ways[t.len()] <= i32::MAX as u64
}
