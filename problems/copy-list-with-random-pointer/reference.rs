//! Maps each node to its copy, and then sets the links.

type Link = Option<Rc<RefCell<Node>>>;

fn copy_random_list(head: Link) -> Link {
    let nodes: Vec<_> = iter::successors(head.clone(), |node| node.borrow().next.clone()).collect();
    let copies: HashMap<_, _> = nodes
        .iter()
        .map(|node| (Rc::as_ptr(node), Rc::new(RefCell::new(Node::new(node.borrow().val)))))
        .collect();
    let copy_of = |link: &Link| link.as_ref().map(|node| copies[&Rc::as_ptr(node)].clone());
    for node in &nodes {
        let mut copy = copies[&Rc::as_ptr(node)].borrow_mut();
        copy.next = copy_of(&node.borrow().next);
        copy.random = copy_of(&node.borrow().random);
    }
    copy_of(&head)
}
