//! Walks the two trees together.

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn is_same_tree(p: Tree, q: Tree) -> bool {
    let (Some(p), Some(q)) = (&p, &q) else { return p.is_none() && q.is_none() };
    let (p, q) = (p.borrow().clone(), q.borrow().clone());
    p.val == q.val && is_same_tree(p.left, q.left) && is_same_tree(p.right, q.right)
}
