//! Walks down until the two values part.

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn lowest_common_ancestor(mut root: Tree, p: Tree, q: Tree) -> Tree {
    let (p, q) = (p?.borrow().val, q?.borrow().val);
    loop {
        let TreeNode { val, left, right } = root.as_ref()?.borrow().clone();
        if (p.min(q)..=p.max(q)).contains(&val) {
            return root;
        }
        root = if p < val { left } else { right };
    }
}
