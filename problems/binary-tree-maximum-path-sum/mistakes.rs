//! The usual mistakes, each as one departure from the same walk.

type Tree = Option<Rc<RefCell<TreeNode>>>;

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    AllowsTheEmptyPath,
    KeepsNegativeSides,
    ReturnsBothSides,
    PassesThroughTheRoot,
}

fn gain(root: &Tree, best: &mut i32, slip: Slip) -> i32 {
    let Some(node) = root else { return 0 };
    let node = node.borrow();
    let floor = if slip == Slip::KeepsNegativeSides { i32::MIN } else { 0 };
    let [left, right] = [&node.left, &node.right].map(|side| gain(side, best, slip).max(floor));
    let through = node.val + left + right;
    // The root is the last node to get here.
    *best = if slip == Slip::PassesThroughTheRoot { through } else { through.max(*best) };
    if slip == Slip::ReturnsBothSides {
        through
    } else {
        node.val + left.max(right)
    }
}

fn solve(root: Tree, slip: Slip) -> i32 {
    let mut best = if slip == Slip::AllowsTheEmptyPath { 0 } else { i32::MIN };
    gain(&root, &mut best, slip);
    best
}

fn allows_the_empty_path(root: Tree) -> i32 {
    solve(root, Slip::AllowsTheEmptyPath)
}

fn keeps_negative_sides(root: Tree) -> i32 {
    solve(root, Slip::KeepsNegativeSides)
}

fn returns_both_sides(root: Tree) -> i32 {
    solve(root, Slip::ReturnsBothSides)
}

fn passes_through_the_root(root: Tree) -> i32 {
    solve(root, Slip::PassesThroughTheRoot)
}
