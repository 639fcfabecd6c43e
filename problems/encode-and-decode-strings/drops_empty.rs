//! A mistake: splits in a way that loses the empty strings.

fn encode(strs: Vec<String>) -> String {
    strs.join("§")
}

fn decode(encoded: String) -> Vec<String> {
    encoded.split('§').filter(|text| !text.is_empty()).map(str::to_owned).collect()
}
