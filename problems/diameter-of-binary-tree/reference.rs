//! Each subtree gives its height and its diameter.

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn measure(root: &Tree) -> (i32, i32) {
    let Some(node) = root else { return (0, 0) };
    let ((left, in_left), (right, in_right)) = (measure(&node.borrow().left), measure(&node.borrow().right));
    (1 + left.max(right), (left + right).max(in_left).max(in_right))
}

fn diameter_of_binary_tree(root: Tree) -> i32 {
    measure(&root).1
}
