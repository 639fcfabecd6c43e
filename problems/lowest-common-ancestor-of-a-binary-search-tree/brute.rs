//! Searches both subtrees for the two nodes at each step, with no use of their order.

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn count(root: &Tree, wanted: [i32; 2]) -> usize {
    let Some(node) = root else { return 0 };
    let node = node.borrow();
    usize::from(wanted.contains(&node.val)) + count(&node.left, wanted) + count(&node.right, wanted)
}

fn lowest_common_ancestor(mut root: Tree, p: Tree, q: Tree) -> Tree {
    let wanted = [p?.borrow().val, q?.borrow().val];
    loop {
        let TreeNode { left, right, .. } = root.as_ref()?.borrow().clone();
        let Some(child) = [left, right].into_iter().find(|child| count(child, wanted) == 2) else {
            return root;
        };
        root = child;
    }
}
