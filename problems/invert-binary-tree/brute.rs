//! Builds a new tree from the definition.

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn invert_tree(root: Tree) -> Tree {
    let TreeNode { val, left, right } = root?.borrow().clone();
    Some(Rc::new(RefCell::new(TreeNode { val, left: invert_tree(right), right: invert_tree(left) })))
}
