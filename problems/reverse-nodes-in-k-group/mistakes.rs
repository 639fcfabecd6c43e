//! The usual mistakes, by the part of the list that they reverse.

use toolkit::list::{linked, values};

type List = Option<Box<ListNode>>;

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    ReversesTheRemainder,
    DropsTheRemainder,
    SkipsAnExactLastGroup,
    ReversesOnlyTheFirst,
}

fn solve(head: List, k: i32, slip: Slip) -> List {
    let (mut all, k) = (values(head), k as usize);
    let end = match slip {
        Slip::ReversesTheRemainder => all.len(),
        Slip::DropsTheRemainder => all.len() / k * k,
        Slip::SkipsAnExactLastGroup => (all.len() - 1) / k * k,
        Slip::ReversesOnlyTheFirst => k,
    };
    all[..end].chunks_mut(k).for_each(|group| group.reverse());
    if slip == Slip::DropsTheRemainder {
        all.truncate(end);
    }
    linked(all)
}

fn reverses_the_remainder(head: List, k: i32) -> List {
    solve(head, k, Slip::ReversesTheRemainder)
}

fn drops_the_remainder(head: List, k: i32) -> List {
    solve(head, k, Slip::DropsTheRemainder)
}

fn skips_an_exact_last_group(head: List, k: i32) -> List {
    solve(head, k, Slip::SkipsAnExactLastGroup)
}

fn reverses_only_the_first(head: List, k: i32) -> List {
    solve(head, k, Slip::ReversesOnlyTheFirst)
}
