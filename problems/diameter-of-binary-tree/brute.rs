//! Measures the distance of every pair of nodes, from the turns that lead to them.

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn collect(root: &Tree, turns: String, routes: &mut Vec<String>) {
    let Some(node) = root else { return };
    collect(&node.borrow().left, format!("{turns}L"), routes);
    collect(&node.borrow().right, format!("{turns}R"), routes);
    routes.push(turns);
}

fn diameter_of_binary_tree(root: Tree) -> i32 {
    let (mut routes, mut best) = (Vec::new(), 0);
    collect(&root, String::new(), &mut routes);
    for from in &routes {
        for to in &routes {
            let shared = from.bytes().zip(to.bytes()).take_while(|(own, other)| own == other).count();
            best = best.max(from.len() + to.len() - 2 * shared);
        }
    }
    best as i32
}
