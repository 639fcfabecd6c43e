//! Makes the copy of the user's text that is compiled, with the few additions that a driver needs.

use std::ops::Range;

use crate::languages::Source;

/// What `#line` calls the user's file, so that no name of theirs needs quoting. `crash.c` knows it too.
pub const SOLUTION: &str = "judge-solution";

/// What `#line` calls generated code.
const DRIVER: &str = "judge-driver";

/// Put before a name of the user's to keep it apart from the library's. Messages leave it out.
pub const OWN_PREFIX: &str = "judge_own_";

/// The unit, with the user's lines under the path of their file.
pub fn with_real_name(unit: &str, source: &Source) -> String {
    let escaped = |byte: u8| match byte {
        b'"' | b'\\' | b'?' | ..b' ' | 0x7f.. => format!("\\{byte:03o}"),
        _ => char::from(byte).to_string(),
    };
    let path: String = source.full_name().bytes().map(escaped).collect();
    unit.replace(&format!(" \"{SOLUTION}\"\n"), &format!(" \"{path}\"\n"))
}

#[derive(Clone)]
pub struct Edits<'a> {
    text: &'a str,
    changes: Vec<(Range<usize>, String)>,
}

impl<'a> Edits<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, changes: Vec::new() }
    }

    /// Changes text within a line. Columns after it shift, but it is safe inside a macro's arguments.
    pub fn replace(&mut self, range: Range<usize>, with: &str) {
        self.changes.push((range, with.to_owned()));
    }

    /// Adds code of the driver's, after which the user's lines and columns go on as they were.
    pub fn insert(&mut self, offset: usize, code: &str) {
        let before = &self.text[..offset];
        let (line, column) = (before.split('\n').count(), before.rsplit('\n').next().map_or(0, str::len));
        let lines = format!(
            "\n#line 1 \"{DRIVER}\"\n{code}\n#line {line} \"{SOLUTION}\"\n{:column$}",
            "",
            column = column.min(u16::MAX.into())
        );
        self.changes.push((offset..offset, lines));
    }

    pub fn mentions(&self, word: &str) -> bool {
        self.changes.iter().any(|(_, with)| with.contains(word))
    }

    /// The text, named as the user's. What follows it is named as the driver's.
    pub fn apply(mut self) -> String {
        self.changes.sort_by_key(|(range, _)| (range.start, range.end));
        self.changes.dedup();
        let mut edited = format!("#line 1 \"{SOLUTION}\"\n");
        let mut copied = 0;
        for (range, with) in &self.changes {
            edited += &self.text[copied..range.start.max(copied)];
            edited += with;
            copied = range.end.max(copied);
        }
        // The blank line ends a last line that closes with a backslash.
        format!("{edited}{}\n\n#line 1 \"{DRIVER}\"", &self.text[copied..])
    }
}
