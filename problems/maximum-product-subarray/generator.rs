//! Ones of either sign, with larger factors for as long as the product since the last zero has room for them.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let length = size as usize;
    // One number in so many is of each kind.
    let zeros = [5, 30, length, 1 << 30][below(4)];
    let factors = 1 + min(zeros, length) / (2 + below(14));
    let negatives = [2, 2, 5, 1 + length / 3][below(4)];
    let (mut nums, mut room) = (Vec::new(), i32::MAX);
    for _ in 0..length {
        let factor = if below(factors) == 0 { min(room, 2 + below(9) as i32) } else { 1 };
        if below(zeros) == 0 {
            room = i32::MAX;
            nums.push(0);
        } else {
            room /= factor;
            nums.push(if below(negatives) == 0 { -factor } else { factor });
        }
    }
    format!("[{nums:?}]")
}
