//! Tries every choice of positions that stays within the target, and leaves the repeats to a set.

fn combination_sum2(mut candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
    candidates.sort();
    let mut found = BTreeSet::new();
    extend(&candidates, target, &mut vec![], &mut found);
    Vec::from_iter(found)
}

fn extend(rest: &[i32], left: i32, path: &mut Vec<i32>, found: &mut BTreeSet<Vec<i32>>) {
    if left == 0 {
        found.insert(path.clone());
    }
    for (index, &x) in rest.iter().enumerate().take_while(|(_, &x)| x <= left) {
        path.push(x);
        extend(&rest[index + 1..], left - x, path, found);
        path.pop();
    }
}
