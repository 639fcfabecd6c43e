//! The usual mistakes.

fn components(n: i32, edges: &[Vec<i32>]) -> usize {
    let mut labels = Vec::from_iter(0..n);
    for edge in edges {
        let (old, new) = (labels[edge[0] as usize], labels[edge[1] as usize]);
        labels.iter_mut().for_each(|label| *label = if *label == old { new } else { *label });
    }
    BTreeSet::from_iter(labels).len()
}

fn counts_edges_only(n: i32, edges: Vec<Vec<i32>>) -> bool {
    edges.len() + 1 == n as usize
}

fn cycles_only(n: i32, edges: Vec<Vec<i32>>) -> bool {
    edges.len() + components(n, &edges) == n as usize
}

fn connected_only(n: i32, edges: Vec<Vec<i32>>) -> bool {
    components(n, &edges) == 1
}

fn one_direction_only(n: i32, edges: Vec<Vec<i32>>) -> bool {
    let (mut seen, mut stack) = (HashSet::new(), vec![0]);
    while let Some(node) = stack.pop() {
        if seen.insert(node) {
            stack.extend(edges.iter().filter(|edge| edge[0] == node).map(|edge| edge[1]));
        }
    }
    edges.len() + 1 == n as usize && seen.len() == n as usize
}
