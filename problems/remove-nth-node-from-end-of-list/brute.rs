//! Removes the value from a reversed vector.

use toolkit::list::{linked, values};

type List = Option<Box<ListNode>>;

fn remove_nth_from_end(head: List, n: i32) -> List {
    let mut all = values(head);
    all.reverse();
    all.remove(n as usize - 1);
    all.reverse();
    linked(all)
}
