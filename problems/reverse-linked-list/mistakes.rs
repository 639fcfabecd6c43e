//! The usual mistakes, by the lists that they give.

use toolkit::list::{linked, values};

type List = Option<Box<ListNode>>;

fn returns_the_old_head(head: List) -> List {
    linked(vec![head?.val])
}

fn stops_before_the_last(head: List) -> List {
    linked(values(head).into_iter().rev().skip(1).collect())
}

fn returns_nothing(_head: List) -> List {
    None
}
