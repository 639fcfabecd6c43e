//! Lists all the nodes, makes a new one for each, and only then links them.

type Link = Rc<RefCell<Node>>;

fn clone_graph(node: Option<Link>) -> Option<Link> {
    let place = |nodes: &[Link], node: &Link| nodes.iter().position(|other| Rc::ptr_eq(other, node));
    let (mut old, mut done) = (vec![node?], 0);
    while let Some(node) = old.get(done).cloned() {
        for other in &node.borrow().neighbors {
            if place(&old, other).is_none() {
                old.push(other.clone());
            }
        }
        done += 1;
    }
    let new: Vec<_> = old.iter().map(|node| Rc::new(RefCell::new(Node::new(node.borrow().val)))).collect();
    for (node, copy) in old.iter().zip(&new) {
        copy.borrow_mut().neighbors =
            node.borrow().neighbors.iter().map(|other| new[place(&old, other).unwrap()].clone()).collect();
    }
    Some(new[0].clone())
}
