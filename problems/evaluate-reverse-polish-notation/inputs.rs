//! The validator and the generator, which share the rules for an operation.

/// None for a division by zero, or a result beyond 32 bits.
fn apply(operator: &str, left: i32, right: i32) -> Option<i32> {
    match operator {
        "+" => left.checked_add(right),
        "-" => left.checked_sub(right),
        "*" => left.checked_mul(right),
        "/" => left.checked_div(right),
        _ => None,
    }
}

fn validate(tokens: Vec<String>) -> bool {
    let mut values = Vec::new();
    let all_apply = tokens.iter().try_for_each(|token| {
        let value = token.parse().ok().or_else(|| {
            let right = values.pop()?;
            apply(token, values.pop()?, right)
        })?;
        values.push(value);
        Some(())
    });
    all_apply.is_some() && values.len() == 1
}

/// Evaluates the expression as it grows, and picks only operators that are allowed there.
fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let (reach, depth) = ([9, 200][below(2)], [2, 2, 3, 1000][below(4)]);
    let (mut tokens, mut values, mut numbers) = (Vec::new(), Vec::new(), (size + 1) / 2);
    while numbers > 0 || values.len() > 1 {
        if values.len() < 2 || numbers > 0 && below(depth) > 0 {
            let number = below(2 * reach + 1) as i32 - reach as i32;
            tokens.push(number.to_string());
            values.push(number);
            numbers -= 1;
        } else {
            let (right, left) = (values.pop().unwrap(), values.pop().unwrap());
            // The sum or the difference always fits.
            let allowed: Vec<_> = ["+", "-", "*", "/"]
                .into_iter()
                .filter_map(|operator| Some((operator, apply(operator, left, right)?)))
                .collect();
            let (operator, result) = allowed[below(allowed.len())];
            tokens.push(operator.to_owned());
            values.push(result);
        }
    }
    format!("[{tokens:?}]")
}
