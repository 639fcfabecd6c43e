//! Sorts all the values.

fn kth_smallest(root: Option<Rc<RefCell<TreeNode>>>, k: i32) -> i32 {
    let (mut waiting, mut values) = (Vec::from_iter(root), Vec::new());
    while let Some(node) = waiting.pop() {
        let TreeNode { val, left, right } = node.borrow().clone();
        values.push(val);
        waiting.extend(left.into_iter().chain(right));
    }
    values.sort();
    values[k as usize - 1]
}
