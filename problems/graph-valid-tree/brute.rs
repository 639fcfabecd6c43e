//! Plucks leaves. A tree, and nothing else, comes down to one node.

fn valid_tree(n: i32, mut edges: Vec<Vec<i32>>) -> bool {
    let mut nodes = n;
    while let Some(leaf) = (0..n).find(|node| edges.iter().filter(|edge| edge.contains(node)).count() == 1) {
        edges.retain(|edge| !edge.contains(&leaf));
        nodes -= 1;
    }
    nodes == 1
}
