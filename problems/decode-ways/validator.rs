//! The answer fits in 32 bits. The count for 100 digits always fits in 128.

fn validate(s: String) -> bool {
    let mut ways = vec![0_u128; s.len() + 1];
    ways[s.len()] = 1;
    for start in (0..s.len()).rev().filter(|&start| !s[start..].starts_with('0')) {
        let is_pair = s.get(start..start + 2).is_some_and(|pair| pair <= "26");
        ways[start] = ways[start + 1] + if is_pair { ways[start + 2] } else { 0 };
    }
    ways[0] <= i32::MAX as u128
}
