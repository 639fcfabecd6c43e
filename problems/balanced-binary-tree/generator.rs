//! Balanced trees, most of which then get up to two more nodes below a leaf.

use toolkit::tree::Tree;

fn grow(
    tree: &mut Tree,
    place: Option<(usize, usize)>,
    height: usize,
    below: &mut impl FnMut(usize) -> usize,
) {
    if height == 0 {
        return;
    }
    let node = tree.add(place, below(20_001) as i64 - 10_000);
    // 2 is neither side.
    let shorter = below(3);
    for side in 0..2 {
        grow(tree, Some((node, side)), height.saturating_sub(1 + usize::from(side == shorter)), below);
    }
}

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let mut tree = Tree::default();
    for height in 1.. {
        let mut taller = Tree::default();
        grow(&mut taller, None, height, &mut below);
        if height > 1 && taller.values.len() > (size as usize + 8).min(4998) {
            break;
        }
        tree = taller;
    }
    let leaves: Vec<_> = (0..tree.values.len()).filter(|&node| tree.children[node] == [None; 2]).collect();
    let mut leaf = leaves[below(leaves.len())];
    for _ in 0..below(3) {
        leaf = tree.add(Some((leaf, below(2))), 0);
    }
    format!("[{}]", tree.text(0))
}
