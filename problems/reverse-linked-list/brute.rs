//! Reverses the values in a vector.

use toolkit::list::{linked, values};

type List = Option<Box<ListNode>>;

fn reverse_list(head: List) -> List {
    linked(values(head).into_iter().rev().collect())
}
