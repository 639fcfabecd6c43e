//! Labels each island with its network, then relabels and counts afresh after every cable.

fn pairs_in_touch(n: i32, cables: Vec<Vec<i32>>) -> Vec<i64> {
    let mut labels: Vec<_> = (0..n as usize).collect();
    let lay = |cable: &Vec<i32>| {
        let (old, new) = (labels[cable[0] as usize], labels[cable[1] as usize]);
        let (mut met, mut pairs) = (vec![0; n as usize], 0);
        for label in &mut labels {
            if *label == old {
                *label = new;
            }
            pairs += met[*label];
            met[*label] += 1;
        }
        pairs
    };
    cables.iter().map(lay).collect()
}
