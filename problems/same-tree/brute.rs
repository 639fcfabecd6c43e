//! Writes both trees out in full, and compares the texts.

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn text(root: &Tree) -> String {
    let Some(node) = root else { return String::new() };
    let node = node.borrow();
    format!("({}){}({})", text(&node.left), node.val, text(&node.right))
}

fn is_same_tree(p: Tree, q: Tree) -> bool {
    text(&p) == text(&q)
}
