//! Disjoint sets, with path halving and union by size.

fn root(parent: &mut [usize], mut island: usize) -> usize {
    while parent[island] != island {
        parent[island] = parent[parent[island]];
        island = parent[island];
    }
    island
}

fn pairs_in_touch(n: i32, cables: Vec<Vec<i32>>) -> Vec<i64> {
    let mut parent: Vec<_> = (0..n as usize).collect();
    let (mut size, mut pairs) = (vec![1_i64; n as usize], 0);
    let lay = |cable: &Vec<i32>| {
        let (a, b) = (root(&mut parent, cable[0] as usize), root(&mut parent, cable[1] as usize));
        if a != b {
            let (small, large) = if size[a] < size[b] { (a, b) } else { (b, a) };
            pairs += size[a] * size[b];
            parent[small] = large;
            size[large] += size[small];
        }
        pairs
    };
    cables.iter().map(lay).collect()
}
