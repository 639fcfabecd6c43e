//! Plants one pair, and adds only values that make no second one.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let size = size as usize;
    let reach = [size + 2, 10 * size, 1_000_000_000][below(3)];
    let mut draw = |reach: usize| below(2 * reach + 1) as i64 - reach as i64;
    let first = draw(reach / 2);
    let second = if seed % 7 == 0 { first } else { draw(reach / 2) };
    let target = first + second;
    let (mut nums, mut seen) = (vec![first, second], HashSet::from([first, second]));
    while nums.len() < size {
        // Half the target tempts a solution to use one position twice.
        let value = if nums.len() == 2 && draw(1) == 0 { target / 2 } else { draw(reach) };
        if !seen.contains(&(target - value)) {
            seen.insert(value);
            nums.push(value);
        }
    }
    toolkit::random::shuffle(&mut nums, &mut below);
    format!("[{nums:?}, {target}]")
}
