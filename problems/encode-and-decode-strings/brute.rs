//! Spells out every character as a number, so that separators are safe.

fn encode(strs: Vec<String>) -> String {
    let spell = |text: &String| text.bytes().map(|code| format!("{code} ")).collect::<String>() + ";";
    strs.iter().map(spell).collect()
}

fn decode(encoded: String) -> Vec<String> {
    let read =
        |codes: &str| codes.split_whitespace().map(|code| char::from(code.parse::<u8>().unwrap())).collect();
    encoded.split_terminator(';').map(read).collect()
}
