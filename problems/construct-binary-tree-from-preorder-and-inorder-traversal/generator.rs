//! The two orders of a random tree.

use toolkit::tree::Tree;

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let size = size.max(1);
    let spread = [size / 2, 3000][below(2)];
    let mut preorder = Vec::from_iter(-spread..=spread);
    toolkit::random::shuffle(&mut preorder, &mut below);
    preorder.truncate(size as usize);
    let tree = Tree::random(preorder.len(), &mut below);
    let inorder: Vec<_> = tree.inorder(0).into_iter().map(|node| preorder[node]).collect();
    format!("[{preorder:?},{inorder:?}]")
}
