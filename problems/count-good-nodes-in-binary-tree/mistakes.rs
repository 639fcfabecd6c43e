//! The usual mistakes, each as one departure from the same walk.

type Tree = Option<Rc<RefCell<TreeNode>>>;

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    RejectsTies,
    ComparesWithTheParent,
    StartsAtZero,
    SharesOneMaximum,
}

fn solve(root: Tree, slip: Slip) -> i32 {
    let mut waiting = vec![(root, if slip == Slip::StartsAtZero { 0 } else { i32::MIN })];
    let (mut good, mut greatest_seen) = (0, i32::MIN);
    while let Some((tree, above)) = waiting.pop() {
        let Some(node) = tree else { continue };
        let TreeNode { val, left, right } = node.borrow().clone();
        let bar = if slip == Slip::SharesOneMaximum { greatest_seen } else { above };
        good += i32::from(val >= bar + i32::from(slip == Slip::RejectsTies));
        greatest_seen = greatest_seen.max(val);
        let passed = if slip == Slip::ComparesWithTheParent { val } else { val.max(above) };
        waiting.extend([(right, passed), (left, passed)]);
    }
    good
}

fn rejects_ties(root: Tree) -> i32 {
    solve(root, Slip::RejectsTies)
}

fn compares_with_the_parent(root: Tree) -> i32 {
    solve(root, Slip::ComparesWithTheParent)
}

fn starts_at_zero(root: Tree) -> i32 {
    solve(root, Slip::StartsAtZero)
}

fn shares_one_maximum(root: Tree) -> i32 {
    solve(root, Slip::SharesOneMaximum)
}
