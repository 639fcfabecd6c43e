//! Walks down from the root once for each level.

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn at_depth(root: &Tree, depth: usize) -> Vec<i32> {
    let Some(node) = root else { return Vec::new() };
    let node = node.borrow();
    if depth == 0 {
        return vec![node.val];
    }
    [at_depth(&node.left, depth - 1), at_depth(&node.right, depth - 1)].concat()
}

fn level_order(root: Tree) -> Vec<Vec<i32>> {
    (0..).map(|depth| at_depth(&root, depth)).take_while(|level| !level.is_empty()).collect()
}
