//! Finds the first edge whose ends have the same root.

fn find_redundant_connection(edges: Vec<Vec<i32>>) -> Vec<i32> {
    let mut parent = Vec::from_iter(0..=edges.len());
    let closes_a_cycle = |edge: &Vec<i32>| {
        let [a, b] = [edge[0], edge[1]].map(|node| {
            let mut root = node as usize;
            while parent[root] != root {
                root = parent[root];
            }
            root
        });
        parent[a] = b;
        a == b
    };
    edges.into_iter().find(closes_a_cycle).unwrap()
}
