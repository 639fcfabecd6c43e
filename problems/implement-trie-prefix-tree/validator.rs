//! Bounds the letters of all calls together. The other limits alone would allow a trie of many gigabytes.

fn validate(_calls: Vec<String>, arguments: String) -> bool {
    arguments.bytes().filter(u8::is_ascii_lowercase).count() <= 250_000
}
