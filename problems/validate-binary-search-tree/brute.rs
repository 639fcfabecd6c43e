//! Compares each node with everything below it.

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn all(root: &Tree, holds: &dyn Fn(&TreeNode) -> bool) -> bool {
    let Some(node) = root else { return true };
    let node = node.borrow();
    holds(&node) && all(&node.left, holds) && all(&node.right, holds)
}

fn is_valid_bst(root: Tree) -> bool {
    all(&root, &|top| {
        all(&top.left, &|node| node.val < top.val) && all(&top.right, &|node| node.val > top.val)
    })
}
