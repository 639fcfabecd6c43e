//! Only adds: for each digit of one number, it shifts the total and adds the other number that many times.

fn multiply(num1: String, num2: String) -> String {
    let mut total = String::new();
    for digit in num2.bytes() {
        total.push('0');
        for _ in b'0'..digit {
            total = add(&total, &num1);
        }
    }
    format!("{:0>1}", total.trim_start_matches('0'))
}

fn add(a: &str, b: &str) -> String {
    let width = max(a.len(), b.len()) + 1;
    let [mut sum, other] = [a, b].map(|text| format!("{text:0>width$}").into_bytes());
    let mut carry = 0;
    for at in (0..width).rev() {
        carry += sum[at] + other[at] - 2 * b'0';
        sum[at] = b'0' + carry % 10;
        carry /= 10;
    }
    sum.into_iter().map(char::from).skip_while(|&digit| digit == '0').collect()
}
