//! Text as people save it: any line ends, a byte-order mark, UTF-16.

use std::path::Path;

use anyhow::{Result, anyhow};

use super::read_bytes;

/// Reads a text file of at most `limit` bytes, as [`decode`] does.
pub fn read_text(path: &Path, limit: u64) -> Result<String> {
    decode(read_bytes(path, limit)?, &path.display().to_string())
}

/// The text with `\n` line ends and no byte-order mark. `name` is for the error.
pub fn decode(bytes: Vec<u8>, name: &str) -> Result<String> {
    let text = match utf16(&bytes) {
        Some(text) => text,
        None => String::from_utf8(bytes).map_err(|error| {
            let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            let line = 1 + valid.iter().filter(|&&byte| byte == b'\n').count();
            anyhow!("{name}, line {line}: this is not UTF-8 text; save the file as UTF-8")
        })?,
    };
    Ok(normalized(text))
}

/// As [`decode`], for source code, where a comment in an old encoding does no harm.
pub fn decode_lossily(bytes: &[u8]) -> String {
    normalized(utf16(bytes).unwrap_or_else(|| String::from_utf8_lossy(bytes).into_owned()))
}

/// A program's input or answer without the marks of the editor that saved it. Other bytes stay.
pub fn plain_bytes(bytes: Vec<u8>) -> Vec<u8> {
    let is_marked = bytes.starts_with(&[0xff, 0xfe]) || bytes.starts_with(&[0xfe, 0xff]);
    match utf16(&bytes).filter(|_| is_marked).map_or_else(|| String::from_utf8(bytes), Ok) {
        Ok(text) => normalized(text).into_bytes(),
        Err(binary) => binary.into_bytes(),
    }
}

fn utf16(bytes: &[u8]) -> Option<String> {
    let unit = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => u16::from_be_bytes,
        _ => return None,
    };
    let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    Some(String::from_utf16_lossy(&units))
}

fn normalized(mut text: String) -> String {
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    if text.contains('\r') {
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    }
    text
}

/// Names the first thing in a line that a web page or a word processor leaves behind, with its cure.
pub fn pasted_debris(line: &str) -> Option<String> {
    if line.trim_start().starts_with("```") {
        return Some("a Markdown fence, as pasted text often has; delete the line".to_owned());
    }
    line.chars().find_map(|found| {
        let (name, cure) = match found {
            '‘' | '’' | '“' | '”' => ("a curly quote", "type a straight one"),
            '\u{a0}' | '\u{2007}' | '\u{202f}' | '\u{3000}' => ("a non-breaking space", "type a plain space"),
            '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}' => ("an invisible character", "delete it"),
            '\u{ff01}'..='\u{ff5e}' => ("a full-width character", "type the plain one"),
            '−' | '–' | '—' => ("a typographic dash", "type a plain minus"),
            _ => return None,
        };
        Some(format!("{name} (U+{:04X}), as pasted text often has; {cure}", u32::from(found)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_saving_gives_the_same_text() {
        let little: Vec<u8> = "\u{feff}ab\r\né\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big_unmarked: Vec<u8> = "ab\né\n".encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [little, big_unmarked, "\u{feff}ab\r\né\r\n".into(), "ab\ré\r".into()] {
            assert_eq!(decode(bytes, "f").unwrap(), "ab\né\n");
        }
    }

    #[test]
    fn an_old_encoding_is_named_with_its_line() {
        assert!(decode(b"a\n\xe9".to_vec(), "f").unwrap_err().to_string().starts_with("f, line 2:"));
    }
}
