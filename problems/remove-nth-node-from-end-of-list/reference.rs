//! Counts the nodes, and then walks to the link that must change.

type List = Option<Box<ListNode>>;

fn remove_nth_from_end(mut head: List, n: i32) -> List {
    let length = iter::successors(head.as_ref(), |node| node.next.as_ref()).count();
    let mut link = &mut head;
    for _ in n as usize..length {
        link = &mut link.as_mut()?.next;
    }
    *link = link.take()?.next;
    head
}
