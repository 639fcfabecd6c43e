//! Checks that the values rise from left to right.

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn rises(root: &Tree, last: &mut Option<i32>) -> bool {
    let Some(node) = root else { return true };
    let node = node.borrow();
    rises(&node.left, last) && last.replace(node.val) < Some(node.val) && rises(&node.right, last)
}

fn is_valid_bst(root: Tree) -> bool {
    rises(&root, &mut None)
}
