//! Measures both subtrees afresh at each node.

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn height(root: &Tree) -> i32 {
    root.as_ref().map_or(0, |node| 1 + height(&node.borrow().left).max(height(&node.borrow().right)))
}

fn is_balanced(root: Tree) -> bool {
    let Some(node) = root else { return true };
    let TreeNode { left, right, .. } = node.borrow().clone();
    (height(&left) - height(&right)).abs() <= 1 && is_balanced(left) && is_balanced(right)
}
