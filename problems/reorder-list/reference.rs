//! Takes the nodes from the two ends of a deque in turn.

fn reorder_list(head: &mut Option<Box<ListNode>>) {
    let (mut nodes, mut rest) = (VecDeque::new(), head.take());
    while let Some(mut node) = rest {
        rest = node.next.take();
        nodes.push_back(node);
    }
    let mut end = head;
    for place in 0..nodes.len() {
        let node = if place % 2 == 0 { nodes.pop_front() } else { nodes.pop_back() };
        end = &mut end.insert(node.expect("a node for each place")).next;
    }
}
