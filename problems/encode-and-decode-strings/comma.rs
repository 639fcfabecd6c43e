//! A mistake: joins the strings with commas, which they may contain.

fn encode(strs: Vec<String>) -> String {
    strs.join(",")
}

fn decode(encoded: String) -> Vec<String> {
    encoded.split(',').map(str::to_owned).collect()
}
