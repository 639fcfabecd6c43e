//! Takes `s1` from a piece of `s2`, shuffled. In half the cases, one letter of it is changed.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let (size, letters) = (size as usize, if size > 100 { 26 } else { [3, 5, 26][below(3)] });
    let s2: Vec<_> = (0..size).map(|_| b'a' + below(letters) as u8).collect();
    let length = 1 + below((size + 1) / 2);
    let spare = size - length;
    let start = [0, spare, below(spare + 1), below(spare + 1)][below(4)];
    let mut s1 = s2[start..start + length].to_vec();
    toolkit::random::shuffle(&mut s1, &mut below);
    if seed % 2 == 0 {
        s1[0] = b'a' + (s1[0] - b'a' + 1) % letters as u8;
    }
    format!("{:?}", [s1, s2].map(|text| String::from_utf8(text).unwrap()))
}
