//! For each pair of letters that could be kept, tries every pair that could be kept before it.

fn cheapest_patch(before: String, after: String, fee: usize) -> usize {
    let (before, after) = (format!("{before}$"), format!("{after}$"));
    let block = |letters: usize| if letters == 0 { 0 } else { fee + letters };
    // Where each string goes on after a kept pair, and the cost up to there.
    let mut kept = vec![(0, 0, 0)];
    for (i, old) in before.bytes().enumerate() {
        for (j, _) in after.bytes().enumerate().filter(|&(_, new)| new == old) {
            let earlier = kept.iter().filter(|&&(from_i, from_j, _)| from_i <= i && from_j <= j);
            let cost =
                earlier.map(|&(from_i, from_j, cost)| cost + block(i - from_i) + block(j - from_j)).min();
            kept.extend(cost.map(|cost| (i + 1, j + 1, cost)));
        }
    }
    kept[kept.len() - 1].2
}
