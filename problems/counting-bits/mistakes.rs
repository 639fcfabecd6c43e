//! The usual mistakes.

fn leaves_out_n(n: i32) -> Vec<i32> {
    (0..n).map(|i| i.count_ones() as i32).collect()
}

fn adds_before_masking(n: i32) -> Vec<i32> {
    let mut counts = vec![0; n as usize + 1];
    for i in 1..counts.len() {
        counts[i] = (counts[i / 2] + i as i32) & 1;
    }
    counts
}

fn doubles_too_late(n: i32) -> Vec<i32> {
    let (mut counts, mut power) = (vec![0; n as usize + 1], 1);
    for i in 1..counts.len() {
        counts[i] = counts[i - power] + 1;
        if i == 2 * power {
            power = i;
        }
    }
    counts
}

fn reads_sixteen_bits(n: i32) -> Vec<i32> {
    (0..=n).map(|i| (0..16).map(|bit| i >> bit & 1).sum()).collect()
}
