//! For each weight, the set of bag counts that make it, as the bits of one word.

fn can_ballast(bags: Vec<usize>, hooks: u32, total: usize) -> bool {
    let mut counts = vec![0_u64; total + 1];
    counts[0] = 1;
    for bag in bags {
        for weight in (bag..=total).rev() {
            counts[weight] |= counts[weight - bag] << 1;
        }
    }
    counts[total] >> hooks & 1 == 1
}
