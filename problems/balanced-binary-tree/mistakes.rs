//! The usual mistakes.

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn measure(root: &Tree, join: fn(i32, i32) -> i32) -> i32 {
    root.as_ref()
        .map_or(0, |node| join(measure(&node.borrow().left, join), measure(&node.borrow().right, join)))
}

fn taller(left: i32, right: i32) -> i32 {
    1 + left.max(right)
}

fn checks_only_the_root(root: Tree) -> bool {
    root.map_or(true, |node| {
        (measure(&node.borrow().left, taller) - measure(&node.borrow().right, taller)).abs() <= 1
    })
}

fn checks_one_direction(root: Tree) -> bool {
    measure(
        &root,
        |left, right| if left < 0 || right < 0 || left - right > 1 { -1 } else { taller(left, right) },
    ) >= 0
}

fn compares_the_extremes(root: Tree) -> bool {
    measure(&root, taller) - measure(&root, |left, right| 1 + left.min(right)) <= 1
}

fn loses_the_failure(root: Tree) -> bool {
    measure(&root, |left, right| if (left - right).abs() > 1 { -1 } else { taller(left, right) }) >= 0
}
