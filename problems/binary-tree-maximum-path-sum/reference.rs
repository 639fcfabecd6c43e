//! Each subtree gives its best downward path and its best path of all.

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn sums(root: &Tree) -> (i32, i32) {
    let Some(node) = root else { return (0, i32::MIN) };
    let node = node.borrow();
    let ((left, in_left), (right, in_right)) = (sums(&node.left), sums(&node.right));
    ((node.val + left.max(right)).max(0), (node.val + left + right).max(in_left).max(in_right))
}

fn max_path_sum(root: Tree) -> i32 {
    sums(&root).1
}
