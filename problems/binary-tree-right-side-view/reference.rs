//! Keeps the last node of each level.

fn right_side_view(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
    let (mut level, mut view) = (Vec::from_iter(root), Vec::new());
    while let Some(last) = level.last() {
        view.push(last.borrow().val);
        level = level
            .iter()
            .flat_map(|node| [node.borrow().left.clone(), node.borrow().right.clone()])
            .flatten()
            .collect();
    }
    view
}
