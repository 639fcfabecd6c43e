//! The usual mistakes.

type Find = fn(&[usize], usize) -> usize;

fn root(parent: &[usize], node: usize) -> usize {
    if parent[node] == node {
        node
    } else {
        root(parent, parent[node])
    }
}

/// The first edge whose ends `find` takes to the same node. `linked` chooses the node that gets a new parent.
fn closing(edges: Vec<Vec<i32>>, find: Find, linked: Find) -> Vec<i32> {
    let mut parent = Vec::from_iter(0..=edges.len());
    for edge in edges {
        let (a, b) = (edge[0] as usize, edge[1] as usize);
        if find(&parent, a) == find(&parent, b) {
            return edge;
        }
        let child = linked(&parent, b);
        parent[child] = find(&parent, a);
    }
    vec![]
}

fn both_ends_seen(edges: Vec<Vec<i32>>) -> Vec<i32> {
    let mut seen = HashSet::new();
    edges.into_iter().find(|edge| !seen.insert(edge[0]) & !seen.insert(edge[1])).unwrap_or_default()
}

fn links_nodes_not_roots(edges: Vec<Vec<i32>>) -> Vec<i32> {
    closing(edges, root, |_, node| node)
}

fn compares_parents(edges: Vec<Vec<i32>>) -> Vec<i32> {
    closing(edges, |parent, node| parent[node], |parent, node| parent[node])
}

fn first_on_the_cycle(mut edges: Vec<Vec<i32>>) -> Vec<i32> {
    edges.reverse();
    closing(edges, root, root)
}
