//! The usual mistakes.

fn step(mut n: i32) -> i32 {
    let mut sum = 0;
    while n > 0 {
        sum += (n % 10).pow(2);
        n /= 10;
    }
    sum
}

fn stops_at_one_digit(mut n: i32) -> bool {
    while n > 9 {
        n = step(n);
    }
    n == 1
}

fn stops_when_it_grows(mut n: i32) -> bool {
    while step(n) < n {
        n = step(n);
    }
    n == 1
}

fn forgets_to_square(mut n: i32) -> bool {
    while n > 9 {
        n = n.to_string().bytes().map(|digit| i32::from(digit - b'0')).sum();
    }
    n == 1
}

fn waits_for_the_start(n: i32) -> bool {
    let mut current = step(n);
    while current != 1 && current != n {
        current = step(current);
    }
    current == 1
}
