//! Starts straights at the smallest number that is left.

fn is_n_straight_hand(hand: Vec<i32>, group_size: i32) -> bool {
    let mut counts = BTreeMap::new();
    for card in hand {
        *counts.entry(card).or_insert(0) += 1;
    }
    while let Some((first, needed)) = counts.pop_first() {
        if needed > 0 {
            for card in first + 1..first + group_size {
                match counts.get_mut(&card) {
                    Some(count) if *count >= needed => *count -= needed,
                    _ => return false,
                }
            }
        }
    }
    true
}
