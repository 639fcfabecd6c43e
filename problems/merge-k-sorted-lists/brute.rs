//! Sorts all the values.

use toolkit::list::{linked, values};

type List = Option<Box<ListNode>>;

fn merge_k_lists(lists: Vec<List>) -> List {
    let mut all: Vec<_> = lists.into_iter().flat_map(values).collect();
    all.sort();
    linked(all)
}
