//! The usual mistakes.

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn measure(root: &Tree, join: fn(i32, i32) -> i32) -> i32 {
    root.as_ref()
        .map_or(0, |node| 1 + join(measure(&node.borrow().left, join), measure(&node.borrow().right, join)))
}

fn counts_edges(root: Tree) -> i32 {
    (measure(&root, max) - 1).max(0)
}

fn follows_the_outer_edges(root: Tree) -> i32 {
    measure(&root, |left, _| left).max(measure(&root, |_, right| right))
}

fn counts_every_node(root: Tree) -> i32 {
    measure(&root, |left, right| left + right)
}

fn recurses_twice(root: Tree) -> i32 {
    let Some(node) = root else { return 0 };
    let TreeNode { left, right, .. } = &*node.borrow();
    let deeper = if recurses_twice(left.clone()) > recurses_twice(right.clone()) { left } else { right };
    1 + recurses_twice(deeper.clone())
}
