//! Reverses the groups in a vector.

use toolkit::list::{linked, values};

type List = Option<Box<ListNode>>;

fn reverse_k_group(head: List, k: i32) -> List {
    let mut all = values(head);
    all.chunks_exact_mut(k as usize).for_each(|group| group.reverse());
    linked(all)
}
