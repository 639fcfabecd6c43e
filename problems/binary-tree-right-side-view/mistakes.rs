//! The usual mistakes.

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn path(root: Tree, step: fn(TreeNode) -> Tree) -> Vec<i32> {
    iter::successors(root, |node| step(node.borrow().clone())).map(|node| node.borrow().val).collect()
}

fn follows_right_children(root: Tree) -> Vec<i32> {
    path(root, |node| node.right)
}

fn follows_one_path(root: Tree) -> Vec<i32> {
    path(root, |node| node.right.or(node.left))
}

fn keeps_the_leftmost(root: Tree) -> Vec<i32> {
    let (mut waiting, mut view) = (vec![(root, 0)], Vec::new());
    while let Some((tree, depth)) = waiting.pop() {
        let Some(node) = tree else { continue };
        let TreeNode { val, left, right } = node.borrow().clone();
        if depth == view.len() {
            view.push(val);
        }
        waiting.extend([(right, depth + 1), (left, depth + 1)]);
    }
    view
}
