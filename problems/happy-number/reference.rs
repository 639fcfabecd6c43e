//! Follows the steps until a number repeats.

fn is_happy(mut n: i32) -> bool {
    let mut seen = HashSet::new();
    while seen.insert(n) {
        n = step(n);
    }
    n == 1
}

fn step(mut n: i32) -> i32 {
    let mut sum = 0;
    while n > 0 {
        sum += (n % 10).pow(2);
        n /= 10;
    }
    sum
}
