//! Sorts all the values.

use toolkit::list::{linked, values};

type List = Option<Box<ListNode>>;

fn merge_two_lists(list1: List, list2: List) -> List {
    let mut all = [values(list1), values(list2)].concat();
    all.sort();
    linked(all)
}
