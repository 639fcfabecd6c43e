//! A mistake: reads only one digit of each length.

fn encode(strs: Vec<String>) -> String {
    strs.iter().map(|text| format!("{}{text}", text.len())).collect()
}

fn decode(encoded: String) -> Vec<String> {
    let (mut strs, mut rest) = (Vec::new(), encoded.chars());
    while let Some(length) = rest.next().and_then(|digit| digit.to_digit(10)) {
        strs.push(rest.by_ref().take(length as usize).collect());
    }
    strs
}
