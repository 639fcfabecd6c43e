//! The usual mistakes.

fn parents(n: i32, edges: &[Vec<i32>]) -> Vec<usize> {
    let mut parent = Vec::from_iter(0..n as usize);
    for edge in edges {
        let (a, b) = (root(&mut parent, edge[0] as usize), root(&mut parent, edge[1] as usize));
        parent[a] = b;
    }
    parent
}

fn root(parent: &mut [usize], node: usize) -> usize {
    if parent[node] != node {
        parent[node] = root(parent, parent[node]);
    }
    parent[node]
}

/// Edges lead from the smaller node to the larger, so a search starts at each node that no edge leads to.
fn one_direction_only(n: i32, edges: Vec<Vec<i32>>) -> i32 {
    n - BTreeSet::from_iter(edges.iter().map(|edge| edge[1])).len() as i32
}

fn skips_lone_nodes(n: i32, edges: Vec<Vec<i32>>) -> i32 {
    let mut parent = parents(n, &edges);
    BTreeSet::from_iter(edges.iter().map(|edge| root(&mut parent, edge[0] as usize))).len() as i32
}

fn every_edge_merges(n: i32, edges: Vec<Vec<i32>>) -> i32 {
    n - edges.len() as i32
}

fn counts_parents(n: i32, edges: Vec<Vec<i32>>) -> i32 {
    BTreeSet::from_iter(parents(n, &edges)).len() as i32
}
