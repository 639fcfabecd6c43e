//! Spends the 32 bits on a few larger factors, and fills up with 1 and -1 and at most two zeros.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let (mut nums, mut room, largest) = (Vec::new(), i32::MAX as usize, [3, 9, 30][below(3)]);
    for _ in 0..size {
        let factor = 1 + below(room.min(largest));
        room /= factor;
        nums.push(factor as i32 * [1, -1][below(2)]);
    }
    for _ in 0..[0, 1, 0, 2, 0][seed as usize % 5] {
        nums[below(size as usize)] = 0;
    }
    toolkit::random::shuffle(&mut nums, &mut below);
    format!("[{nums:?}]")
}
