//! One pass, with the drops so far on a stack.

fn remaining_drops(volume: Vec<i32>, heading: String) -> Vec<i64> {
    let mut drops: Vec<(i64, char)> = Vec::new();
    for (volume, heading) in volume.into_iter().zip(heading.chars()) {
        drops.push((volume.into(), heading));
        while let [.., (left, 'R'), (right, 'L')] = drops[..] {
            drops.truncate(drops.len() - 2);
            if left != right {
                drops.push((left + right, if left > right { 'R' } else { 'L' }));
            }
        }
    }
    drops.into_iter().map(|(volume, _)| volume).collect()
}
