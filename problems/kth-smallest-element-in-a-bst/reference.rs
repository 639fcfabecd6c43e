//! An inorder walk that stops at the k-th node.

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn find(root: &Tree, remaining: &mut i32) -> Option<i32> {
    let node = root.as_ref()?.borrow();
    if let Some(value) = find(&node.left, remaining) {
        return Some(value);
    }
    *remaining -= 1;
    if *remaining == 0 {
        Some(node.val)
    } else {
        find(&node.right, remaining)
    }
}

fn kth_smallest(root: Tree, mut k: i32) -> i32 {
    find(&root, &mut k).expect("at least k nodes")
}
