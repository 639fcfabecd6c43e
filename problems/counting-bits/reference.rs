//! Each count comes from that of half the number.

fn count_bits(n: i32) -> Vec<i32> {
    let mut counts = vec![0; n as usize + 1];
    for i in 1..counts.len() {
        counts[i] = counts[i / 2] + i as i32 % 2;
    }
    counts
}
