//! Moves each node to the front of a new list.

type List = Option<Box<ListNode>>;

fn reverse_list(mut head: List) -> List {
    let mut reversed = None;
    while let Some(mut node) = head {
        head = mem::replace(&mut node.next, reversed);
        reversed = Some(node);
    }
    reversed
}
