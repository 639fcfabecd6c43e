//! Lays the view of the right subtree over that of the left.

fn right_side_view(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
    let Some(node) = root else { return Vec::new() };
    let TreeNode { val, left, right } = node.borrow().clone();
    let front = right_side_view(right);
    let behind = right_side_view(left).into_iter().skip(front.len());
    iter::once(val).chain(front).chain(behind).collect()
}
