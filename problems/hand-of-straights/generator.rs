//! A hand of straights. In every other one, a card then gets another number.

const TOP: usize = 1_000_000_000;

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let is_large = size > 300;
    let length = if is_large {
        [2, 5, 100, 2500, 10_000][seed as usize % 5]
    } else {
        2 + below(2 + size as usize / 6)
    };
    let straights = if is_large { 10_000 / length } else { 2 + size as usize / length };
    let spread = [2, straights + 1, 3 * straights * length, TOP - length + 2][below(4)];
    let base = [0, TOP + 2 - length - spread][below(2)];
    let mut hand: Vec<_> =
        (0..straights).map(|_| base + below(spread)).flat_map(|first| first..first + length).collect();
    if seed % 2 == 0 {
        let at = below(hand.len());
        hand[at] = [min(hand[at] + 1, TOP), hand[at].saturating_sub(1), hand[below(hand.len())]][below(3)];
    }
    toolkit::random::shuffle(&mut hand, &mut below);
    format!("[{hand:?}, {length}]")
}
