//! Deletes adjacent pairs for as long as there are any.

fn is_valid(mut s: String) -> bool {
    while let Some(at) = ["()", "[]", "{}"].iter().find_map(|pair| s.find(pair)) {
        s.replace_range(at..at + 2, "");
    }
    s.is_empty()
}
