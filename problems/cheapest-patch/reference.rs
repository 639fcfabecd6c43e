//! For each pair of prefixes: the best cost, and the best with a removed or an added block still open.

const NEVER: i32 = i32::MAX / 2;

fn cheapest_patch(before: Vec<u8>, after: Vec<u8>, fee: i32) -> i32 {
    let mut best: Vec<_> =
        (0..=after.len() as i32).map(|added| if added == 0 { 0 } else { fee + added }).collect();
    let mut removing = vec![NEVER; after.len()];
    for (removed, old) in (1..).zip(before) {
        let mut diagonal = std::mem::replace(&mut best[0], fee + removed);
        let mut adding = NEVER;
        for (at, &new) in after.iter().enumerate() {
            removing[at] = removing[at].min(best[at + 1] + fee) + 1;
            adding = adding.min(best[at] + fee) + 1;
            let kept = if old == new { diagonal } else { NEVER };
            diagonal = std::mem::replace(&mut best[at + 1], kept.min(adding).min(removing[at]));
        }
    }
    best[after.len()]
}
