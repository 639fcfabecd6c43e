//! A tree and its copy, which often has one small change.

use toolkit::tree::Tree;

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let size = size.max(1) as usize;
    let mut tree = Tree::random(size, &mut below);
    let spread = [0, 2, 10_000][below(3)];
    tree.values.fill_with(|| below(2 * spread + 1) as i64 - spread as i64);
    let (mut copy, node, side) = (tree.clone(), below(size), below(2));
    match below(5) {
        0 => copy.values[node] += if copy.values[node] > 0 { -1 } else { 1 },
        1 => copy.children[node].swap(0, 1),
        2 if size < 100 && copy.children[node][side].is_none() => drop(copy.add(Some((node, side)), 0)),
        2 => copy.children[node][side] = None,
        _ => {}
    }
    let mut texts = [tree.text(0), copy.text(0)];
    toolkit::random::shuffle(&mut texts, &mut below);
    format!("[{}]", texts.join(","))
}
