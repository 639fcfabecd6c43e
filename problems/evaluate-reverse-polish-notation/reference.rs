//! Keeps the values that no operator has used yet.

fn eval_rpn(tokens: Vec<String>) -> i32 {
    let mut values = Vec::new();
    for token in tokens {
        let value = token.parse::<i32>().unwrap_or_else(|_| {
            let (right, left): (i32, i32) = (values.pop().unwrap(), values.pop().unwrap());
            match token.as_str() {
                "+" => left + right,
                "-" => left - right,
                "*" => left * right,
                _ => left / right,
            }
        });
        values.push(value);
    }
    values[0]
}
