//! The usual mistakes.

/// The product, in as many places as the two numbers have together.
fn padded(num1: &str, num2: &str) -> String {
    let mut places = vec![0; num1.len() + num2.len()];
    for (i, a) in num1.bytes().enumerate() {
        for (j, b) in num2.bytes().enumerate() {
            places[i + j + 1] += u32::from((a - b'0') * (b - b'0'));
        }
    }
    for at in (1..places.len()).rev() {
        places[at - 1] += places[at] / 10;
    }
    places.iter().map(|sum| char::from(b'0' + (sum % 10) as u8)).collect()
}

fn keeps_leading_zeros(num1: String, num2: String) -> String {
    padded(&num1, &num2)
}

fn strips_one_zero(num1: String, num2: String) -> String {
    let product = padded(&num1, &num2);
    product.strip_prefix('0').unwrap_or(&product).to_owned()
}

fn strips_every_zero(num1: String, num2: String) -> String {
    padded(&num1, &num2).trim_start_matches('0').to_owned()
}

fn drops_the_last_carry(num1: String, num2: String) -> String {
    format!("{:0>1}", padded(&num1, &num2)[1..].trim_start_matches('0'))
}

fn through_64_bits(num1: String, num2: String) -> String {
    let parse = |text: String| {
        text.bytes().fold(0_i64, |number, digit| number.wrapping_mul(10).wrapping_add((digit - b'0').into()))
    };
    parse(num1).wrapping_mul(parse(num2)).to_string()
}
