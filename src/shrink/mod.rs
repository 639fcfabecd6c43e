//! A placeholder with the interface that grading uses. The real module replaces this file.
use crate::constraint::Constraints;
use crate::value::*;
pub fn shrink(
    _: &Constraints,
    _: Option<&crate::generate::Domain>,
    f: Input,
    _: &mut dyn FnMut(&[Input]) -> std::ops::ControlFlow<(), Option<usize>>,
) -> Input {
    f
}
