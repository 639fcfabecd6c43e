//! Each office passes the total of its subtree up to its parent.

fn total(office: &Option<Rc<RefCell<TreeNode>>>, found: &mut Vec<i32>) -> i64 {
    let Some(office) = office else { return 0 };
    let office = office.borrow();
    let below = total(&office.left, found) + total(&office.right, found);
    if (office.left.is_some() || office.right.is_some()) && i64::from(office.val) > below {
        found.push(office.val);
    }
    below + i64::from(office.val)
}

fn outearning_offices(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
    let mut found = Vec::new();
    total(&root, &mut found);
    found
}
