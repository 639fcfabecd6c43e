//! Moves the drops along the wire, so that they meet in order of time.

fn remaining_drops(volume: Vec<i32>, heading: String) -> Vec<i64> {
    // Each is its place at time 0 were it always on this heading, its speed and its volume.
    let speeds = heading.chars().map(|way| if way == 'R' { 1 } else { -1 });
    let mut drops: Vec<(i64, i64, i64)> =
        (0..).zip(speeds).zip(volume).map(|((place, speed), volume)| (place, speed, volume.into())).collect();
    loop {
        let closing = (1..drops.len()).filter(|&index| drops[index - 1].1 > drops[index].1);
        let Some(index) = closing.min_by_key(|&index| drops[index].0 - drops[index - 1].0) else {
            return drops.into_iter().map(|(_, _, volume)| volume).collect();
        };
        let (left, right) = (drops[index - 1], drops[index]);
        let (place, speed, _) = if left.2 > right.2 { left } else { right };
        drops.splice(index - 1..=index, (left.2 != right.2).then_some((place, speed, left.2 + right.2)));
    }
}
