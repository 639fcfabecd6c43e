//! Replaces the first operator and the two numbers before it by their result, until one token is left.

fn eval_rpn(mut tokens: Vec<String>) -> i64 {
    while let Some(at) = tokens.iter().position(|token| token.parse::<i64>().is_err()) {
        let [left, right] = [at - 2, at - 1].map(|at| tokens[at].parse::<i64>().unwrap());
        let result = match tokens[at].as_str() {
            "+" => left + right,
            "-" => left - right,
            "*" => left * right,
            _ => left.abs() / right.abs() * left.signum() * right.signum(),
        };
        tokens.splice(at - 2..=at, [result.to_string()]);
    }
    tokens[0].parse().unwrap()
}
