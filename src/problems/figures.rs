//! The figures that any problem gets, without a program of its own.

use super::Problem;
use crate::inputs::figures;
use crate::model::{Figure, Interface, Value};

/// Nothing longer is small enough to draw, so it is not worth reading.
const LONGEST_TEXT: usize = 1 << 16;

impl Problem {
    /// The figures of an input, which may break the constraints. This runs no program, and uses nothing that a
    /// mock hides, such as the tags.
    pub fn figures(&self, input: &[Value]) -> Vec<Figure> {
        let statement = || self.statement().ok().flatten().unwrap_or_default();
        let of = |values: &[Value]| figures::of(self.bounds(), values, &statement);
        match (&self.interface, input) {
            (Interface::Function(_), _) => Some(of(input)),
            // Of a class, the constructor's arguments are drawn.
            (Interface::Class(_), [_, Value::List(calls)]) => calls.first().and_then(Value::as_list).map(of),
            (Interface::Stdio, [text]) if text.weight() <= LONGEST_TEXT => {
                self.values_of(input.to_vec()).as_deref().map(of)
            }
            _ => None,
        }
        .unwrap_or_default()
    }
}
