//! Counts the levels.

fn max_depth(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
    let (mut level, mut depth) = (Vec::from_iter(root), 0);
    while !level.is_empty() {
        level = level
            .iter()
            .flat_map(|node| [node.borrow().left.clone(), node.borrow().right.clone()])
            .flatten()
            .collect();
        depth += 1;
    }
    depth
}
