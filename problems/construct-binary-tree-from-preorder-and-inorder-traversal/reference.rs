//! Reads both lists once. A subtree ends when the inorder reaches the ancestor that follows it.

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn build(preorder: &mut VecDeque<i32>, inorder: &mut VecDeque<i32>, follower: Option<i32>) -> Tree {
    if inorder.front().copied() == follower {
        return None;
    }
    let val = preorder.pop_front()?;
    let left = build(preorder, inorder, Some(val));
    inorder.pop_front();
    Some(Rc::new(RefCell::new(TreeNode { val, left, right: build(preorder, inorder, follower) })))
}

fn build_tree(preorder: Vec<i32>, inorder: Vec<i32>) -> Tree {
    build(&mut preorder.into(), &mut inorder.into(), None)
}
