//! The usual mistakes.

fn never_carries(mut digits: Vec<i32>) -> Vec<i32> {
    *digits.last_mut().expect("a digit") += 1;
    digits
}

fn drops_the_last_carry(mut digits: Vec<i32>) -> Vec<i32> {
    for digit in digits.iter_mut().rev() {
        *digit = (*digit + 1) % 10;
        if *digit > 0 {
            break;
        }
    }
    digits
}

fn carries_once(mut digits: Vec<i32>) -> Vec<i32> {
    match digits[..] {
        [9] => return vec![1, 0],
        [.., 9] => {
            digits.pop();
            digits = never_carries(digits);
            digits.push(0);
        }
        _ => digits = never_carries(digits),
    }
    digits
}

fn successor(digits: &[i32]) -> i64 {
    digits
        .iter()
        .fold(0_i64, |number, &digit| number.wrapping_mul(10).wrapping_add(digit.into()))
        .wrapping_add(1)
}

fn digits_of(mut number: i64) -> Vec<i32> {
    let mut digits = Vec::new();
    while number > 0 {
        digits.insert(0, (number % 10) as i32);
        number /= 10;
    }
    digits
}

fn through_64_bits(digits: Vec<i32>) -> Vec<i32> {
    digits_of(successor(&digits))
}

fn through_32_bits(digits: Vec<i32>) -> Vec<i32> {
    digits_of((successor(&digits) as i32).into())
}
