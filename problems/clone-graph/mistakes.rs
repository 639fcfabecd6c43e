//! The usual mistakes.

type Link = Rc<RefCell<Node>>;

fn unlinked(node: &Link) -> Link {
    Rc::new(RefCell::new(Node::new(node.borrow().val)))
}

fn copy_unseen(node: &Link, seen: &mut HashSet<i32>) -> Link {
    let new = unlinked(node);
    seen.insert(node.borrow().val);
    for other in &node.borrow().neighbors {
        if !seen.contains(&other.borrow().val) {
            new.borrow_mut().neighbors.push(copy_unseen(other, seen));
        }
    }
    new
}

fn returns_the_original(node: Option<Link>) -> Option<Link> {
    node
}

fn copies_one_node(node: Option<Link>) -> Option<Link> {
    let node = node?;
    let new = unlinked(&node);
    new.borrow_mut().neighbors = node.borrow().neighbors.clone();
    Some(new)
}

fn skips_seen_neighbours(node: Option<Link>) -> Option<Link> {
    Some(copy_unseen(&node?, &mut HashSet::new()))
}

fn forgets_the_links(node: Option<Link>) -> Option<Link> {
    Some(unlinked(&node?))
}
