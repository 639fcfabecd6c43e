//! Copies depth first, with a map from each value to its copy.

type Link = Rc<RefCell<Node>>;

fn clone_graph(node: Option<Link>) -> Option<Link> {
    Some(copy(&node?, &mut HashMap::new()))
}

fn copy(node: &Link, copies: &mut HashMap<i32, Link>) -> Link {
    let node = node.borrow();
    if let Some(known) = copies.get(&node.val) {
        return known.clone();
    }
    let new = Rc::new(RefCell::new(Node::new(node.val)));
    copies.insert(node.val, new.clone());
    let neighbors = node.neighbors.iter().map(|other| copy(other, copies)).collect();
    new.borrow_mut().neighbors = neighbors;
    new
}
