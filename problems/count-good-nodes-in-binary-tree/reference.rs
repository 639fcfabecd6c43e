//! Passes the greatest value on the path down.

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn count(root: &Tree, greatest: i32) -> i32 {
    let Some(node) = root else { return 0 };
    let node = node.borrow();
    let greatest = greatest.max(node.val);
    i32::from(node.val == greatest) + count(&node.left, greatest) + count(&node.right, greatest)
}

fn good_nodes(root: Tree) -> i32 {
    count(&root, i32::MIN)
}
