//! The usual mistakes, each as one departure from the same walk.

type Tree = Option<Rc<RefCell<TreeNode>>>;

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    PassesThroughTheRoot,
    CountsNodes,
    ReturnsBothSides,
}

fn height(root: &Tree, best: &mut i32, slip: Slip) -> i32 {
    let Some(node) = root else { return 0 };
    let (left, right) = (height(&node.borrow().left, best, slip), height(&node.borrow().right, best, slip));
    let through = left + right + i32::from(slip == Slip::CountsNodes);
    // The root is the last node to get here.
    *best = if slip == Slip::PassesThroughTheRoot { through } else { through.max(*best) };
    1 + if slip == Slip::ReturnsBothSides { left + right } else { left.max(right) }
}

fn solve(root: Tree, slip: Slip) -> i32 {
    let mut best = 0;
    height(&root, &mut best, slip);
    best
}

fn passes_through_the_root(root: Tree) -> i32 {
    solve(root, Slip::PassesThroughTheRoot)
}

fn counts_nodes(root: Tree) -> i32 {
    solve(root, Slip::CountsNodes)
}

fn returns_both_sides(root: Tree) -> i32 {
    solve(root, Slip::ReturnsBothSides)
}
