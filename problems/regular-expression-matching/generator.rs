//! A pattern and a text that it spells. Most texts then get a letter changed, added or dropped.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let length = if size > 9 { 20 } else { size as usize + 2 };
    let letters = [2, 3, 3, 4, 26][below(5)];
    let letter = |number: usize| char::from(b'a' + number as u8);
    let (mut s, mut p) = (String::new(), String::new());
    while p.len() < length {
        let item = if below(6) == 0 { '.' } else { letter(below(letters)) };
        p.push(item);
        let is_starred = p.len() < length && below(5) < 2;
        if is_starred {
            p.push('*');
        }
        for _ in 0..if is_starred { below(5) } else { 1 } {
            s.push(if item == '.' { letter(below(letters)) } else { item });
        }
    }
    if !s.is_empty() && below(2) == 0 {
        s.remove(below(s.len()));
    }
    if s.is_empty() || below(2) == 0 {
        s.insert(below(s.len() + 1), letter(below(letters)));
    }
    s.truncate(20);
    format!("{:?}", [s, p])
}
