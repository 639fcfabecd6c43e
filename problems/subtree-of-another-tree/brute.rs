//! Compares the trees at every node.

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn is_subtree(root: Tree, sub_root: Tree) -> bool {
    root == sub_root
        || root.is_some_and(|node| {
            let TreeNode { left, right, .. } = node.borrow().clone();
            is_subtree(left, sub_root.clone()) || is_subtree(right, sub_root)
        })
}
