//! Reverses everything behind each node in turn.

fn reorder_list(head: &mut Option<Box<ListNode>>) {
    let mut place = head;
    while let Some(node) = place {
        let mut rest = node.next.take();
        while let Some(mut moved) = rest {
            rest = mem::replace(&mut moved.next, node.next.take());
            node.next = Some(moved);
        }
        place = &mut node.next;
    }
}
