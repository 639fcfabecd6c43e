//! Slides a window, counting the letters of `t` that it lacks.

fn min_window(s: String, t: String) -> String {
    let mut need = [0; 128];
    t.bytes().for_each(|code| need[usize::from(code)] += 1);
    let letters: Vec<_> = s.bytes().map(usize::from).collect();
    let (mut start, mut missing, mut best) = (0, t.len(), "");
    for (last, &letter) in letters.iter().enumerate() {
        missing -= usize::from(need[letter] > 0);
        need[letter] -= 1;
        while missing == 0 {
            if best.is_empty() || last + 1 - start < best.len() {
                best = &s[start..=last];
            }
            need[letters[start]] += 1;
            missing += usize::from(need[letters[start]] > 0);
            start += 1;
        }
    }
    best.to_owned()
}
