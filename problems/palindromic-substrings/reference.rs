//! Counts the steps outward from each centre.

fn count_substrings(s: String) -> i32 {
    let text = s.as_bytes();
    let steps = |centre: usize| {
        let (left, right) = (&text[..=centre / 2], &text[(centre + 1) / 2..]);
        left.iter().rev().zip(right).take_while(|(left, right)| left == right).count() as i32
    };
    (0..2 * text.len() - 1).map(steps).sum()
}
