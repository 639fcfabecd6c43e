//! Takes more steps than there are numbers to visit. A 1 stays 1.

fn is_happy(n: i32) -> bool {
    let step = |n: i32| n.to_string().bytes().map(|digit| i32::from(digit - b'0').pow(2)).sum();
    (0..811).fold(n, |n, _| step(n)) == 1
}
