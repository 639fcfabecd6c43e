//! Runs of ones and twos, each closed by a digit that cannot start a pair. One string in five is spoilt.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let length = if below(4) == 0 { 100 } else { size as usize };
    let (mut digits, mut room) = (Vec::new(), i32::MAX as usize);
    let longest = 1 + below(12);
    while digits.len() < length {
        let run = below(longest + 1);
        // A run and its closing digit have at most a Fibonacci number of splits.
        let splits = (0..run).fold((1, 1), |(before, ways), _| (ways, before + ways)).1;
        let run = if splits <= room { run } else { 0 };
        if run > 0 {
            room /= splits;
        }
        digits.extend((0..run).map(|_| 1 + below(2)));
        digits.push(if run > 0 && below(4) == 0 { 0 } else { 3 + below(7) });
    }
    digits.truncate(length);
    if below(5) == 0 {
        digits[below(length)] = 0;
    }
    format!("[{:?}]", digits.iter().map(usize::to_string).collect::<String>())
}
