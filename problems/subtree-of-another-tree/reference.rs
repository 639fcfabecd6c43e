//! Numbers the subtrees, so that those that are the same get the same number.

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn number(root: &Tree, known: &mut HashMap<(i32, usize, usize), usize>) -> usize {
    let Some(node) = root else { return 0 };
    let node = node.borrow();
    let parts = (node.val, number(&node.left, known), number(&node.right, known));
    let unused = known.len() + 1;
    *known.entry(parts).or_insert(unused)
}

fn is_subtree(root: Tree, sub_root: Tree) -> bool {
    let mut known = HashMap::new();
    number(&root, &mut known);
    let in_root = known.len();
    number(&sub_root, &mut known) <= in_root
}
