//! A tree and a copy of one of its subtrees, which often has one small change.

use toolkit::tree::Tree;

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let size = size.max(1) as usize;
    let mut tree = Tree::random(size, &mut below);
    let spread = [0, 2, 20, 10_000][below(4)];
    tree.values.fill_with(|| below(2 * spread + 1) as i64 - spread as i64);
    // Most subtrees are tiny, so this takes the largest of a few. The last node is a leaf, and always fits.
    let tops = (0..1 + below(6)).map(|_| below(size)).chain([size - 1]).map(|top| (top, tree.inorder(top)));
    let (top, nodes) =
        tops.filter(|(_, nodes)| nodes.len() < 1000).max_by_key(|(_, nodes)| nodes.len()).expect("a leaf");
    let (mut copy, node, side) = (tree.clone(), nodes[below(nodes.len())], below(2));
    match below(8) {
        0 => copy.values[node] += if copy.values[node] > 0 { -1 } else { 1 },
        1 => copy.values[top] = copy.values[top].abs() % 10,
        2 => copy.children[node].swap(0, 1),
        3 => copy.children[node][side] = None,
        4 => drop(copy.add(Some((node, side)), 0)),
        _ => {}
    }
    format!("[{},{}]", tree.text(0), copy.text(top))
}
