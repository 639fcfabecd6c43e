//! For each pair of prefixes, tries every length of the last block.

fn cheapest_patch(before: Vec<u8>, after: Vec<u8>, fee: i32) -> i32 {
    let mut best = vec![vec![0; after.len() + 1]; before.len() + 1];
    for i in 0..=before.len() {
        for j in usize::from(i == 0)..=after.len() {
            let removed = (0..i).map(|from| best[from][j] + fee + (i - from) as i32);
            let added = (0..j).map(|from| best[i][from] + fee + (j - from) as i32);
            let kept = (i > 0 && j > 0 && before[i - 1] == after[j - 1]).then(|| best[i - 1][j - 1]);
            best[i][j] = removed.chain(added).chain(kept).min().unwrap_or(0);
        }
    }
    best[before.len()][after.len()]
}
