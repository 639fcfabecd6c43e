//! The usual mistakes, each as one departure from the same stack.

type Drop = (i64, char);

/// `meet` gives what is left of a meeting, and `most` is how many of them a new drop may cause.
fn solve(volume: &[i32], heading: &str, most: usize, meet: impl Fn(i64, i64) -> Option<Drop>) -> Vec<i64> {
    let mut drops: Vec<Drop> = Vec::new();
    for (&volume, heading) in volume.iter().zip(heading.chars()) {
        drops.push((volume.into(), heading));
        for _ in 0..most {
            let [.., (left, 'R'), (right, 'L')] = drops[..] else { break };
            drops.truncate(drops.len() - 2);
            drops.extend(meet(left, right));
        }
    }
    drops.into_iter().map(|(volume, _)| volume).collect()
}

fn merged(left: i64, right: i64) -> Option<Drop> {
    (left != right).then_some((left + right, if left > right { 'R' } else { 'L' }))
}

fn does_not_grow(volume: Vec<i32>, heading: String) -> Vec<i64> {
    solve(&volume, &heading, usize::MAX, |left, right| {
        merged(left, right).map(|(_, way)| (left.max(right), way))
    })
}

fn keeps_one_on_a_tie(volume: Vec<i32>, heading: String) -> Vec<i64> {
    solve(&volume, &heading, usize::MAX, |left, right| merged(left, right).or(Some((left + right, 'R'))))
}

fn keeps_the_other_on_a_tie(volume: Vec<i32>, heading: String) -> Vec<i64> {
    solve(&volume, &heading, usize::MAX, |left, right| merged(left, right).or(Some((left + right, 'L'))))
}

fn meets_only_once(volume: Vec<i32>, heading: String) -> Vec<i64> {
    solve(&volume, &heading, 1, merged)
}

fn narrow_volumes(volume: Vec<i32>, heading: String) -> Vec<i64> {
    solve(&volume, &heading, usize::MAX, |left, right| {
        merged(left, right).map(|(sum, way)| (i64::from(sum as i32), way))
    })
}
