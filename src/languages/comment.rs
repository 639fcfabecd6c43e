//! Any text as line comments that no language reads as more than that.

use std::fmt::Write;

/// Each line of `text` after `mark`. The escapes are the same in all languages, and rarely needed.
pub fn commented(mark: &str, text: &str) -> String {
    let mut comment = String::new();
    for (index, line) in text.trim_end().split('\n').enumerate() {
        let mut line = spelled_out(line.trim_end());
        // Python and Ruby take `coding: x` and `coding = x` for the file's encoding.
        if index < 2 && line.to_lowercase().contains("coding") {
            line = line.replace([':', '='], " -");
        }
        // Go takes this for a build constraint.
        if line.trim_start().starts_with("+build") {
            line = line.replacen('+', "+ ", 1);
        }
        // C joins the next line to one that ends in a backslash, or in its trigraph.
        if line.ends_with('\\') || line.ends_with("??/") {
            line = format!("{line} {mark}");
        }
        let _ = writeln!(comment, "{}", format!("{mark} {line}").trim_end());
    }
    comment
}

/// The line without the characters that end a line somewhere, or that a compiler refuses.
fn spelled_out(line: &str) -> String {
    let (mut safe, mut opens_escape) = (String::new(), false);
    for character in line.chars() {
        match character {
            '\t' => safe.push(character),
            _ if character.is_control()
                || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}') =>
            {
                let _ = write!(safe, "<U+{:04X}>", u32::from(character));
            }
            // Java decodes `\u000a` before it looks for comments, unless the backslash is doubled.
            'u' if opens_escape => safe.push_str("\\u"),
            _ => safe.push(character),
        }
        opens_escape = character == '\\' && !opens_escape;
    }
    safe
}

#[cfg(test)]
mod tests {
    use super::commented;

    #[test]
    fn each_way_out_of_a_comment_is_closed() {
        for (text, comment) in [
            ("plain\n\n  indented \\n", "// plain\n//\n//   indented \\n\n"),
            ("a \\ \nb??/", "// a \\ //\n// b??/ //\n"),
            (r"\u000a \\u \\\u", "// \\\\u000a \\\\u \\\\\\\\u\n"),
            ("a\rb\u{2028}c\0", "// a<U+000D>b<U+2028>c<U+0000>\n"),
            ("Encoding: runs\n+build x\ncoding: y", "// Encoding - runs\n// + build x\n// coding: y\n"),
        ] {
            assert_eq!(commented("//", text), comment);
        }
    }
}
