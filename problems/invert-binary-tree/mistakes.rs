//! The usual mistakes.

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn swap(node: &mut TreeNode) {
    mem::swap(&mut node.left, &mut node.right);
}

fn swaps_only_at_the_root(root: Tree) -> Tree {
    swap(&mut root.as_ref()?.borrow_mut());
    root
}

fn needs_two_children(root: Tree) -> Tree {
    let mut node = root.as_ref()?.borrow_mut();
    if needs_two_children(node.left.clone()).is_some() & needs_two_children(node.right.clone()).is_some() {
        swap(&mut node);
    }
    root.clone()
}

fn overwrites_a_child(root: Tree) -> Tree {
    let mut node = root.as_ref()?.borrow_mut();
    node.left = overwrites_a_child(node.right.clone());
    node.right = overwrites_a_child(node.left.clone());
    root.clone()
}
