//! Builds each level from the one above it.

fn level_order(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Vec<i32>> {
    let (mut level, mut levels) = (Vec::from_iter(root), Vec::new());
    while !level.is_empty() {
        levels.push(level.iter().map(|node| node.borrow().val).collect());
        level = level
            .iter()
            .flat_map(|node| [node.borrow().left.clone(), node.borrow().right.clone()])
            .flatten()
            .collect();
    }
    levels
}
