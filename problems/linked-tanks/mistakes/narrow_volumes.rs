//! Multiplies an area by a height in 32 bits.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, q) = (next(), next());
    let mut tanks: Vec<_> = (0..n).map(|_| (next(), next())).collect();
    tanks.sort_unstable();
    // For each floor: the volume below it, its height, and the area of the water just above it.
    let mut stages: Vec<(i64, i64, i64)> = Vec::new();
    for (floor, own_area) in tanks {
        let (held, base, area) = stages.last().copied().unwrap_or_default();
        stages.push((held + i64::from((area * (floor - base)) as i32), floor, area + own_area));
    }
    let answer = |volume: i64| {
        let (held, base, area) = stages[stages.partition_point(|stage| stage.0 < volume).max(1) - 1];
        format!("{:.9}\n", base as f64 + (volume - held) as f64 / area as f64)
    };
    print!("{}", (0..q).map(|_| next()).map(answer).collect::<String>());
}
