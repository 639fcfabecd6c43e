//! Tries each straight that the first card could be in.

fn is_n_straight_hand(hand: Vec<i32>, group_size: i32) -> bool {
    let Some(&card) = hand.first() else { return true };
    (card - group_size + 1..=card).any(|first| {
        let mut rest = hand.clone();
        for wanted in first..first + group_size {
            let Some(at) = rest.iter().position(|&other| other == wanted) else { return false };
            rest.remove(at);
        }
        is_n_straight_hand(rest, group_size)
    })
}
