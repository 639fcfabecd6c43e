//! Writes each string's length before it.

fn encode(strs: Vec<String>) -> String {
    strs.iter().map(|text| format!("{}#{text}", text.len())).collect()
}

fn decode(encoded: String) -> Vec<String> {
    let (mut strs, mut rest) = (Vec::new(), encoded.as_str());
    while let Some((length, after)) = rest.split_once('#') {
        let (text, next) = after.split_at(length.parse().unwrap());
        strs.push(text.to_owned());
        rest = next;
    }
    strs
}
