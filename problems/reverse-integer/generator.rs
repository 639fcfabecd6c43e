//! Ten digits whose reversal starts like the limit, so that any digit may be the one that decides the overflow.

fn generate(seed: i64, _size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    loop {
        let mut digits = vec![2, 1, 4, 7, 4, 8, 3, 6, 4, 1 + below(2)];
        for at in below(9)..9 {
            digits[at] = below(10);
        }
        let x = digits.iter().rev().fold(0, |number, &digit| number * 10 + digit as i64);
        if x <= i32::MAX.into() {
            return format!("[{}]", x * [1, -1][below(2)]);
        }
    }
}
