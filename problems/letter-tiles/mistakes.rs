//! The usual mistakes, each as one departure from the same window.

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    TakesTheLastTie,
    ReusesTiles,
    OneBlankForAllCopies,
    StartsOver,
    FreesABlankTooSoon,
}

fn solve(text: &str, tiles: &str, blanks: i32, slip: Slip) -> String {
    let mut spare = [0; 256];
    let worth = if slip == Slip::ReusesTiles { 1_000_000_i64 } else { 1 };
    tiles.bytes().for_each(|tile| spare[usize::from(tile)] += worth);
    let takes_blank = |spare: i64| if slip == Slip::OneBlankForAllCopies { spare == -1 } else { spare < 0 };
    let letters: Vec<_> = text.bytes().map(usize::from).collect();
    let (mut start, mut lacking, mut best) = (0, 0, 0..0);
    for (last, &letter) in letters.iter().enumerate() {
        spare[letter] -= 1;
        lacking += i32::from(takes_blank(spare[letter]));
        let keep_from = if slip == Slip::StartsOver && lacking > blanks { last } else { 0 };
        while lacking > blanks || start < keep_from {
            let left = spare[letters[start]];
            lacking -= i32::from(takes_blank(left) || slip == Slip::FreesABlankTooSoon && left == 0);
            spare[letters[start]] += 1;
            start += 1;
        }
        if last + 1 - start + usize::from(slip == Slip::TakesTheLastTie) > best.len() {
            best = start..last + 1;
        }
    }
    text[best].to_owned()
}

fn takes_the_last_tie(text: String, tiles: String, blanks: i32) -> String {
    solve(&text, &tiles, blanks, Slip::TakesTheLastTie)
}

fn reuses_tiles(text: String, tiles: String, blanks: i32) -> String {
    solve(&text, &tiles, blanks, Slip::ReusesTiles)
}

fn one_blank_for_all_copies(text: String, tiles: String, blanks: i32) -> String {
    solve(&text, &tiles, blanks, Slip::OneBlankForAllCopies)
}

fn starts_over(text: String, tiles: String, blanks: i32) -> String {
    solve(&text, &tiles, blanks, Slip::StartsOver)
}

fn frees_a_blank_too_soon(text: String, tiles: String, blanks: i32) -> String {
    solve(&text, &tiles, blanks, Slip::FreesABlankTooSoon)
}
