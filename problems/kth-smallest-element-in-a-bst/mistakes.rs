//! The usual mistakes.

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn preorder(root: &Tree, values: &mut Vec<i32>) {
    let Some(node) = root else { return };
    values.push(node.borrow().val);
    preorder(&node.borrow().left, values);
    preorder(&node.borrow().right, values);
}

fn pick(root: Tree, index: i32, arrange: fn(&mut [i32])) -> i32 {
    let mut values = Vec::new();
    preorder(&root, &mut values);
    arrange(&mut values);
    values[index as usize]
}

fn counts_from_zero(root: Tree, k: i32) -> i32 {
    pick(root, k, |values| values.sort())
}

fn counts_from_the_top(root: Tree, k: i32) -> i32 {
    pick(root, k - 1, |values| values.sort_by_key(|&value| Reverse(value)))
}

fn counts_in_preorder(root: Tree, k: i32) -> i32 {
    pick(root, k - 1, |_| ())
}

fn find(root: &Tree, k: i32) -> Option<i32> {
    let node = root.as_ref()?.borrow();
    find(&node.left, k).or_else(|| if k == 1 { Some(node.val) } else { find(&node.right, k - 1) })
}

fn passes_the_count_by_value(root: Tree, k: i32) -> i32 {
    find(&root, k).unwrap_or(0)
}
