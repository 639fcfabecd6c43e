//! Usage: generator SEED [COUNT HEIGHT AREA], the last three being upper limits. An even seed reaches COUNT.

fn main() {
    let given: Vec<usize> = std::env::args().skip(1).map(|word| word.parse().expect("a number")).collect();
    let seed = given[0];
    let [count, height, area] = given[1..].try_into().unwrap_or([6, 8, 4]);
    let mut below = toolkit::random::source(seed as u64);
    let [n, q] = [(); 2].map(|()| if seed % 2 == 0 { count } else { 1 + below(count) });
    let mut text = format!("{n} {q}\n");
    let mut brim = 0;
    for _ in 0..n {
        let (floor, area) = (below(height + 1), 1 + below(area));
        brim += area * (height + 2 - floor);
        text += &format!("{floor} {area}\n");
    }
    for _ in 0..q {
        // Most volumes wet most of the tanks. The rest are of every magnitude.
        let most =
            if below(4) == 0 { 10_usize.pow(below(16) as u32) } else { brim.min(1_000_000_000_000_000) };
        text += &format!("{}\n", 1 + (below(1 << 30) << 30 | below(1 << 30)) % most);
    }
    print!("{text}");
}
