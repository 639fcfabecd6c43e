//! The usual mistakes, each as one departure from the same stack. Doubles hold every 32-bit value exactly.

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    SwapsTheOperands,
    RoundsDown,
    KeepsFractions,
    TakesASignForAnOperator,
}

fn solve(tokens: &[String], slip: Slip) -> i32 {
    let mut values = Vec::<f64>::new();
    for token in tokens {
        let is_misread = slip == Slip::TakesASignForAnOperator && token.starts_with('-');
        if let Some(number) = token.parse().ok().filter(|_| !is_misread) {
            values.push(number);
            continue;
        }
        let (mut right, mut left) = (values.pop().unwrap(), values.pop().unwrap());
        if slip == Slip::SwapsTheOperands {
            mem::swap(&mut left, &mut right);
        }
        values.push(match &token[..1] {
            "+" => left + right,
            "-" => left - right,
            "*" => left * right,
            _ if slip == Slip::RoundsDown => (left / right).floor(),
            _ if slip == Slip::KeepsFractions => left / right,
            _ => (left / right).trunc(),
        });
    }
    values[0] as i32
}

fn swaps_the_operands(tokens: Vec<String>) -> i32 {
    solve(&tokens, Slip::SwapsTheOperands)
}

fn rounds_down(tokens: Vec<String>) -> i32 {
    solve(&tokens, Slip::RoundsDown)
}

fn keeps_fractions(tokens: Vec<String>) -> i32 {
    solve(&tokens, Slip::KeepsFractions)
}

fn takes_a_sign_for_an_operator(tokens: Vec<String>) -> i32 {
    solve(&tokens, Slip::TakesASignForAnOperator)
}
