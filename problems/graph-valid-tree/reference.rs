//! A tree has one edge fewer than nodes, and a search reaches all of it.

fn valid_tree(n: i32, edges: Vec<Vec<i32>>) -> bool {
    let mut neighbours = vec![vec![]; n as usize];
    for edge in &edges {
        neighbours[edge[0] as usize].push(edge[1] as usize);
        neighbours[edge[1] as usize].push(edge[0] as usize);
    }
    let (mut seen, mut stack) = (HashSet::new(), vec![0]);
    while let Some(node) = stack.pop() {
        if seen.insert(node) {
            stack.extend(&neighbours[node]);
        }
    }
    edges.len() + 1 == n as usize && seen.len() == n as usize
}
