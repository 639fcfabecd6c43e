//! Plants one pair, and adds only values that make no second one. In a long array they must repeat.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let reach = [size.min(998) + 2, 1000][below(2)];
    let mut draw = |reach: i32| below(2 * reach as usize + 1) as i32 - reach;
    let first = draw(reach / 2);
    let second = if seed % 5 == 0 { first } else { draw(reach / 2) };
    let target = first + second;
    let (mut numbers, mut seen) = (vec![first, second], HashSet::from([first, second]));
    while numbers.len() < size as usize {
        let value = draw(reach);
        if !seen.contains(&(target - value)) {
            seen.insert(value);
            numbers.push(value);
        }
    }
    numbers.sort_unstable();
    format!("[{numbers:?}, {target}]")
}
