//! Walks every decoding.

fn num_decodings(s: String) -> i32 {
    let codes: Vec<_> = (1..=26).map(|code: i32| code.to_string()).collect();
    count(&s, &codes)
}

fn count(rest: &str, codes: &[String]) -> i32 {
    if rest.is_empty() {
        return 1;
    }
    codes.iter().filter_map(|code| rest.strip_prefix(code.as_str())).map(|rest| count(rest, codes)).sum()
}
