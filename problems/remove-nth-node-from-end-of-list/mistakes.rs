//! The usual mistakes, by the node that they remove.

use toolkit::list::{linked, values};

type List = Option<Box<ListNode>>;

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    CountsFromTheFront,
    StopsOneTooLate,
    KeepsTheHead,
    RemovesByValue,
}

fn solve(head: List, n: i32, slip: Slip) -> List {
    let mut all = values(head);
    let right = all.len() - n as usize;
    let removed = match slip {
        Slip::CountsFromTheFront => Some(n as usize - 1),
        Slip::StopsOneTooLate => (n > 1).then_some(right + 1),
        Slip::KeepsTheHead => (right > 0).then_some(right),
        Slip::RemovesByValue => all.iter().position(|&value| value == all[right]),
    };
    if let Some(index) = removed {
        all.remove(index);
    }
    linked(all)
}

fn counts_from_the_front(head: List, n: i32) -> List {
    solve(head, n, Slip::CountsFromTheFront)
}

fn stops_one_too_late(head: List, n: i32) -> List {
    solve(head, n, Slip::StopsOneTooLate)
}

fn keeps_the_head(head: List, n: i32) -> List {
    solve(head, n, Slip::KeepsTheHead)
}

fn removes_by_value(head: List, n: i32) -> List {
    solve(head, n, Slip::RemovesByValue)
}
