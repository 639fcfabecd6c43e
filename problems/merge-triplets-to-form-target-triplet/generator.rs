//! Rows that are too small or spoilt, and one useful row for each position. Every other input lacks one of those.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let n = if size > 1000 { 100_000 } else { size as usize + 2 };
    let top = if n > 1000 { 1000 } else { [4, 9, 1000][below(3)] };
    let target = [0; 3].map(|_| 2 + below(top - 1));
    let spoilt_share = below(4);
    let mut rows: Vec<_> = (0..n).map(|_| target.map(|value| 1 + below(value - 1))).collect();
    for row in &mut rows[3..] {
        let at = below(3);
        if target[at] < top && below(4) < spoilt_share {
            row[at] = target[at] + 1 + below(top - target[at]);
            let matched = (at + 1 + below(2)) % 3;
            row[matched] = target[matched];
        }
    }
    let lacking = (seed % 2 == 0).then(|| below(3));
    let is_shared = n <= 1000 && below(3) == 0;
    for at in (0..3).filter(|&at| Some(at) != lacking) {
        rows[if is_shared { below(2) } else { at }][at] = target[at];
    }
    toolkit::random::shuffle(&mut rows, &mut below);
    format!("[{rows:?}, {target:?}]")
}
