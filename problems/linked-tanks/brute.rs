//! The level is the lowest of those that the k lowest tanks would give if all k were wet, so it tries each k.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<f64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, q) = (next() as usize, next() as usize);
    let mut tanks: Vec<_> = (0..n).map(|_| (next(), next())).collect();
    tanks.sort_by(|left, right| left.0.total_cmp(&right.0));
    for _ in 0..q {
        let (mut volume, mut area, mut level) = (next(), 0.0, f64::INFINITY);
        for (floor, own_area) in &tanks {
            volume += floor * own_area;
            area += own_area;
            level = level.min(volume / area);
        }
        println!("{level:.9}");
    }
}
