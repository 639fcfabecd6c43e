//! Removes each edge in turn, from the last, and tests whether the rest is connected.

fn find_redundant_connection(edges: Vec<Vec<i32>>) -> Vec<i32> {
    let can_go = |removed: &&Vec<i32>| {
        let mut reached = HashSet::from([1]);
        while let Some(edge) = edges
            .iter()
            .find(|edge| edge != removed && reached.contains(&edge[0]) != reached.contains(&edge[1]))
        {
            reached.extend(edge);
        }
        reached.len() == edges.len()
    };
    edges.iter().rfind(can_go).unwrap().clone()
}
