//! Plans the tank of a trip that ends with less than it ever holds on the way, so that no other start works.

const MOST: i64 = 10_000;

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let mut between = |low: i64, high: i64| low + below((high - low + 1) as usize) as i64;
    let n = if size > 1000 { 100_000 } else { i64::from(size) + 1 };
    // On a flat ring, trips from the wrong stations fail as late as they can.
    let is_flat = seed % 2 == 0 && n > 12;
    let step = [4, 20, MOST][between(0, 2) as usize];
    let end = [-1, 0, between(0, 2)][seed as usize % 3];
    let floor = max(end, 0) + 1;
    let (mut tank, mut gas, mut cost) = (0, Vec::new(), Vec::new());
    for left in (0..n).rev() {
        let next = match left {
            0 => end,
            _ if is_flat => floor + n - 1 - left,
            _ => between(max(floor, tank - step), min(tank + step, end + left * step)),
        };
        let next = if is_flat { min(next, end + left * MOST) } else { next };
        let gain = next - tank;
        let shared = between(0, if is_flat { min(step, MOST - gain.abs()) } else { step - gain.abs() });
        gas.push(shared + max(gain, 0));
        cost.push(shared + max(-gain, 0));
        tank = next;
    }
    let start = if is_flat { n - between(1, 1 + n / 100) } else { between(0, n - 1) } as usize;
    gas.rotate_right(start);
    cost.rotate_right(start);
    format!("[{gas:?}, {cost:?}]")
}
