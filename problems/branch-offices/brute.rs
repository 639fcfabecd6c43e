//! Lists the branches of each office afresh.

type Office = Rc<RefCell<TreeNode>>;

/// An office and then all its branches, level by level.
fn with_branches(top: Office) -> Vec<Office> {
    let (mut offices, mut next) = (vec![top], 0);
    while let Some(office) = offices.get(next).cloned() {
        let office = office.borrow();
        offices.extend(office.left.iter().chain(&office.right).cloned());
        next += 1;
    }
    offices
}

fn outearning_offices(root: Option<Office>) -> Vec<i32> {
    let outearns = |office: &Office| {
        let profits: Vec<_> =
            with_branches(office.clone()).iter().map(|each| i64::from(each.borrow().val)).collect();
        profits.len() > 1 && profits[0] > profits[1..].iter().sum()
    };
    root.into_iter().flat_map(with_branches).filter(outearns).map(|office| office.borrow().val).collect()
}
