//! The usual mistakes, each as one departure from the same merge.

use toolkit::list::{linked, values};

type List = Option<Box<ListNode>>;

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    DropsTheRest,
    KeepsOneOfATie,
    TakesAPairAtATime,
    ReturnsTheDummy,
}

fn solve(list1: List, list2: List, slip: Slip) -> List {
    let (first, second, mut i, mut j) = (values(list1), values(list2), 0, 0);
    let mut merged = if slip == Slip::ReturnsTheDummy { vec![0] } else { Vec::new() };
    while let (Some(&a), Some(&b)) = (first.get(i), second.get(j)) {
        merged.push(a.min(b));
        let takes_both = slip == Slip::TakesAPairAtATime;
        if takes_both {
            merged.push(a.max(b));
        }
        i += usize::from(a <= b || takes_both);
        j += usize::from(b < a || takes_both || a == b && slip == Slip::KeepsOneOfATie);
    }
    if slip != Slip::DropsTheRest {
        merged.extend(first[i..].iter().chain(&second[j..]));
    }
    linked(merged)
}

fn drops_the_rest(list1: List, list2: List) -> List {
    solve(list1, list2, Slip::DropsTheRest)
}

fn keeps_one_of_a_tie(list1: List, list2: List) -> List {
    solve(list1, list2, Slip::KeepsOneOfATie)
}

fn takes_a_pair_at_a_time(list1: List, list2: List) -> List {
    solve(list1, list2, Slip::TakesAPairAtATime)
}

fn returns_the_dummy(list1: List, list2: List) -> List {
    solve(list1, list2, Slip::ReturnsTheDummy)
}
