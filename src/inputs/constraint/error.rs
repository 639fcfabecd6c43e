//! Why a line cannot be read.

use std::ops::Range;

/// A line that is not wholly understood.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{message}")]
pub struct ConstraintError {
    /// The index of the line.
    pub line: usize,
    /// The bytes of that line that are at fault.
    pub span: Range<usize>,
    pub message: String,
}

/// A [`ConstraintError`] that does not know its line yet.
#[derive(Debug)]
pub struct LineError {
    pub span: Range<usize>,
    pub message: String,
    /// The line may make sense for another method of the class.
    pub is_elsewhere: bool,
}

impl LineError {
    pub fn new(span: Range<usize>, message: impl Into<String>) -> Self {
        Self { span, message: message.into(), is_elsewhere: false }
    }

    pub fn elsewhere(self) -> Self {
        Self { is_elsewhere: true, ..self }
    }

    pub fn on_line(self, line: usize) -> ConstraintError {
        ConstraintError { line, span: self.span, message: self.message }
    }
}
