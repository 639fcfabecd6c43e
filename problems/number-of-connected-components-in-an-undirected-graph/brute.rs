//! Gives each node a label, and renames a whole label for each edge.

fn count_components(n: i32, edges: Vec<Vec<i32>>) -> i32 {
    let mut labels = Vec::from_iter(0..n);
    for edge in edges {
        let (old, new) = (labels[edge[0] as usize], labels[edge[1] as usize]);
        labels.iter_mut().filter(|label| **label == old).for_each(|label| *label = new);
    }
    BTreeSet::from_iter(labels).len() as i32
}
