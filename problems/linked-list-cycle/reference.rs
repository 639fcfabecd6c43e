//! A fast pointer catches a slow one only in a cycle.

type Link = Option<Rc<RefCell<ListNode>>>;

fn has_cycle(head: Link) -> bool {
    let walk = || iter::successors(head.clone(), |node| node.borrow().next.clone());
    walk().zip(walk().step_by(2)).skip(1).any(|(slow, fast)| Rc::ptr_eq(&slow, &fast))
}
