//! Each subtree gives its height, if it is balanced.

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn height(root: &Tree) -> Option<u32> {
    let Some(node) = root else { return Some(0) };
    let (left, right) = (height(&node.borrow().left)?, height(&node.borrow().right)?);
    (left.abs_diff(right) <= 1).then_some(1 + left.max(right))
}

fn is_balanced(root: Tree) -> bool {
    height(&root).is_some()
}
