//! Remembers every node.

fn has_cycle(head: Option<Rc<RefCell<ListNode>>>) -> bool {
    let mut seen = HashSet::new();
    iter::successors(head, |node| node.borrow().next.clone()).any(|node| !seen.insert(Rc::as_ptr(&node)))
}
