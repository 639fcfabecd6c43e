//! The usual mistakes, each as one departure from the same bounds.

type Tree = Option<Rc<RefCell<TreeNode>>>;

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    ChecksOnlyChildren,
    AllowsEqualValues,
    StartsWithIntBounds,
}

fn within(root: &Tree, low: i64, high: i64, slip: Slip) -> bool {
    let Some(node) = root else { return true };
    let node = node.borrow();
    let (value, slack) = (i64::from(node.val), i64::from(slip == Slip::AllowsEqualValues));
    let fits = low < value + slack && value - slack < high;
    let (low, high) = if slip == Slip::ChecksOnlyChildren { (i64::MIN, i64::MAX) } else { (low, high) };
    fits && within(&node.left, low, value, slip) && within(&node.right, value, high, slip)
}

fn solve(root: Tree, slip: Slip) -> bool {
    let high = if slip == Slip::StartsWithIntBounds { i32::MAX.into() } else { i64::MAX };
    within(&root, -high - 1, high, slip)
}

fn checks_only_children(root: Tree) -> bool {
    solve(root, Slip::ChecksOnlyChildren)
}

fn allows_equal_values(root: Tree) -> bool {
    solve(root, Slip::AllowsEqualValues)
}

fn starts_with_int_bounds(root: Tree) -> bool {
    solve(root, Slip::StartsWithIntBounds)
}
