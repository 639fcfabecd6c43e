//! The usual mistakes, most of them as one departure from the same window.

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    StartsOver,
    MovesTheStartBack,
    ForgetsTheLastWindow,
}

fn solve(s: &str, slip: Slip) -> usize {
    let (mut last, mut start, mut best) = ([None; 128], 0, 0);
    for (at, code) in s.bytes().map(usize::from).enumerate() {
        if let Some(earlier) =
            last[code].filter(|&earlier| earlier >= start || slip == Slip::MovesTheStartBack)
        {
            best = best.max(at - start);
            start = if slip == Slip::StartsOver { at } else { earlier + 1 };
        }
        last[code] = Some(at);
    }
    if slip == Slip::ForgetsTheLastWindow {
        best
    } else {
        best.max(s.len() - start)
    }
}

fn starts_over(s: String) -> usize {
    solve(&s, Slip::StartsOver)
}

fn moves_the_start_back(s: String) -> usize {
    solve(&s, Slip::MovesTheStartBack)
}

fn forgets_the_last_window(s: String) -> usize {
    solve(&s, Slip::ForgetsTheLastWindow)
}

fn counts_different_characters(s: String) -> usize {
    s.bytes().collect::<HashSet<_>>().len()
}
