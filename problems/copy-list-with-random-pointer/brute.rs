//! Finds the end of each random link by walking both lists side by side.

type Link = Option<Rc<RefCell<Node>>>;

fn plain_copy(head: &Link) -> Link {
    let node = head.as_ref()?.borrow();
    Some(Rc::new(RefCell::new(Node { val: node.val, next: plain_copy(&node.next), random: None })))
}

fn copy_random_list(head: Link) -> Link {
    let copied = plain_copy(&head);
    let walk = |start: &Link| iter::successors(start.clone(), |node| node.borrow().next.clone());
    for (node, copy) in walk(&head).zip(walk(&copied)) {
        let Some(target) = node.borrow().random.clone() else { continue };
        let found = walk(&head).zip(walk(&copied)).find(|(old, _)| Rc::ptr_eq(old, &target));
        copy.borrow_mut().random = found.map(|(_, new)| new);
    }
    copied
}
