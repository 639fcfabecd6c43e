//! Swaps the children of each node, in the order of a stack.

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn invert_tree(root: Tree) -> Tree {
    let mut waiting = Vec::from_iter(root.clone());
    while let Some(node) = waiting.pop() {
        let node = &mut *node.borrow_mut();
        mem::swap(&mut node.left, &mut node.right);
        waiting.extend(node.left.iter().chain(&node.right).cloned());
    }
    root
}
