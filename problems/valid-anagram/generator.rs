//! A string and a shuffle of it. In half the cases, the shuffle is slightly changed.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let (size, letters) = (size as usize, [2, 4, 26][below(3)]);
    let s: Vec<_> = (0..size).map(|_| b'a' + below(letters) as u8).collect();
    let mut t = s.clone();
    toolkit::random::shuffle(&mut t, &mut below);
    if seed % 2 == 0 {
        let (one, other) = (below(size), below(size));
        match below(4) {
            0 if size > 1 => t.truncate(size - 1),
            // The sum of the codes stays the same.
            1 if t[one] < b'z' && t[other] > b'a' => {
                t[one] += 1;
                t[other] -= 1;
            }
            _ => t[one] = b'a' + (t[one] - b'a' + 1) % letters as u8,
        }
    }
    format!("{:?}", [s, t].map(|text| String::from_utf8(text).unwrap()))
}
