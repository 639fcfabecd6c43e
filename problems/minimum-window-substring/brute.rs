//! Grows a new window from every start.

fn min_window(s: String, t: String) -> String {
    let mut wanted = [0; 128];
    t.bytes().for_each(|code| wanted[usize::from(code)] += 1);
    let shortest_from = |start: usize| {
        let (mut held, mut found) = ([0; 128], 0);
        let last = s[start..].bytes().map(usize::from).position(|letter| {
            held[letter] += 1;
            found += usize::from(held[letter] <= wanted[letter]);
            found == t.len()
        })?;
        Some(&s[start..=start + last])
    };
    (0..s.len()).filter_map(shortest_from).min_by_key(|window| window.len()).unwrap_or("").to_owned()
}
