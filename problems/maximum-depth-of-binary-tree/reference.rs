//! One more than the deeper subtree.

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn max_depth(root: Tree) -> i32 {
    root.map_or(0, |node| {
        1 + max_depth(node.borrow().left.clone()).max(max_depth(node.borrow().right.clone()))
    })
}
