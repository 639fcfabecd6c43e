//! The usual mistakes.

fn counted(hand: &[i32]) -> BTreeMap<i32, i32> {
    let mut counts = BTreeMap::new();
    for &card in hand {
        *counts.entry(card).or_insert(0) += 1;
    }
    counts
}

/// Starts a straight at each card that is left, in the order given. A count may fall as low as `least`.
fn deal(hand: &[i32], size: i32, least: i32) -> bool {
    let mut counts = counted(hand);
    hand.len() % size as usize == 0
        && hand.iter().all(|&first| {
            counts[&first] <= 0
                || (first..first + size).all(|card| {
                    counts.get_mut(&card).is_some_and(|count| {
                        *count -= 1;
                        *count >= least
                    })
                })
        })
}

fn cuts_into_blocks(mut hand: Vec<i32>, group_size: i32) -> bool {
    hand.sort();
    hand.chunks(group_size as usize).all(|block| block.iter().copied().eq(block[0]..block[0] + group_size))
}

fn starts_anywhere(hand: Vec<i32>, group_size: i32) -> bool {
    deal(&hand, group_size, 0)
}

fn ignores_counts(mut hand: Vec<i32>, group_size: i32) -> bool {
    hand.sort();
    deal(&hand, group_size, i32::MIN)
}

fn allows_gaps(hand: Vec<i32>, group_size: i32) -> bool {
    let mut counts = counted(&hand);
    while !counts.is_empty() {
        let cards: Vec<_> = counts.keys().copied().take(group_size as usize).collect();
        if cards.len() < group_size as usize {
            return false;
        }
        for card in cards {
            match counts[&card] {
                1 => counts.remove(&card),
                count => counts.insert(card, count - 1),
            };
        }
    }
    true
}
