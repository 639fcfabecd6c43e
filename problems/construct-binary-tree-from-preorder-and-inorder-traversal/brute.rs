//! Searches for each root, and cuts both lists there.

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn build(preorder: &[i32], inorder: &[i32]) -> Tree {
    let (&val, rest) = preorder.split_first()?;
    let size = inorder.iter().position(|&other| other == val)?;
    let (left, right) = (build(&rest[..size], &inorder[..size]), build(&rest[size..], &inorder[size + 1..]));
    Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
}

fn build_tree(preorder: Vec<i32>, inorder: Vec<i32>) -> Tree {
    build(&preorder, &inorder)
}
