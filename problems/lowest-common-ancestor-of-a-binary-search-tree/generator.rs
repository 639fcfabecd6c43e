//! A zigzag with both nodes near its lower end, so that a search of the subtrees at each level is slow.

use toolkit::tree::Tree;

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let size = size.max(2) as usize;
    let mut tree = Tree::split(size, |rest| if rest <= 10 { rest / 2 } else { rest * below(2) });
    for (rank, node) in tree.inorder(0).into_iter().enumerate() {
        tree.values[node] = (rank * 20_000 + below(20_000)) as i64 - 1_000_000_000;
    }
    let other = size - 2 - below((size - 1).min(10));
    format!("[{},{},{}]", tree.text(0), tree.values[size - 1], tree.values[other])
}
