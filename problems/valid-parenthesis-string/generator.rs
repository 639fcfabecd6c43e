//! A balanced string with some brackets hidden by stars. Every other one is then spoilt by as few changes as it takes.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let n = if size > 40 { 100 } else { size as usize + 6 };
    let (rarity, lean) = (2 + below(10), 2 + below(2));
    let (mut text, mut open) = (Vec::new(), 0);
    for left in (1..=n).rev() {
        let opens = open + 1 < left && (open == 0 || below(4) < lean);
        let symbol = if opens {
            '('
        } else if open > 0 {
            ')'
        } else {
            '*'
        };
        open = if opens { open + 1 } else { open.saturating_sub(1) };
        text.push(if below(rarity) == 0 { '*' } else { symbol });
    }
    let spoiler = ['(', ')'][below(2)];
    while seed % 2 == 0 && is_valid(&text) {
        text[below(n)] = spoiler;
    }
    format!("[{:?}]", String::from_iter(text))
}

fn is_valid(text: &[char]) -> bool {
    let fits =
        |part: &[char], bracket| 2 * part.iter().filter(|&&symbol| symbol == bracket).count() <= part.len();
    (0..=text.len()).all(|cut| fits(&text[..cut], ')') && fits(&text[cut..], '('))
}
