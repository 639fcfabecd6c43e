//! Looks through all the ancestors of each node.

type Link = Rc<RefCell<TreeNode>>;

fn count(root: Option<Link>, path: &mut Vec<Link>) -> i32 {
    let Some(node) = root else { return 0 };
    let TreeNode { val, left, right } = node.borrow().clone();
    let greater = path.iter().filter(|above| above.borrow().val > val).count();
    path.push(node);
    let below = count(left, path) + count(right, path);
    path.pop();
    below + i32::from(greater == 0)
}

fn good_nodes(root: Option<Link>) -> i32 {
    count(root, &mut Vec::new())
}
