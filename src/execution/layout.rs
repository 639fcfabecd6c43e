//! How a function's arguments are written on the stdin of a plain program.

use crate::model::{Signature, Type, Value};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    /// Everything is on one line.
    pub one_line: bool,
    /// By parameter and then by depth: the constraints fix this length, so it is left out.
    pub fixed_lengths: Vec<Vec<bool>>,
    /// The program prints an array's length before its items.
    pub counted_answer: bool,
}

impl Layout {
    /// The layout in words, a line for each parameter.
    pub fn describe(&self, function: &Signature) -> Vec<String> {
        let parameters = function.parameters.iter().enumerate();
        let lines = parameters.map(|(index, parameter)| match describe(&parameter.ty, self.fixed(index)) {
            Some(words) => format!("{}: {words}", parameter.name),
            None => parameter.name.clone(),
        });
        if self.one_line { vec![lines.collect::<Vec<_>>().join("; ")] } else { lines.collect() }
    }

    /// A count is tried first: a long answer reads well without that knowledge, but a short one does not.
    pub(super) fn variants(&self, function: &Signature) -> impl Iterator<Item = Self> {
        let all = [(false, true), (false, false), (true, true), (true, false)].into_iter();
        let possible = all.filter(|(_, counted_answer)| !counted_answer || function.returns.is_sequence());
        possible.map(|(one_line, counted_answer)| Self { one_line, counted_answer, ..self.clone() })
    }

    /// The stdin for one input.
    pub fn text(&self, function: &Signature, input: &[Value]) -> String {
        let mut lines = Vec::new();
        for (index, (parameter, value)) in function.parameters.iter().zip(input).enumerate() {
            write(&mut lines, &parameter.ty, self.fixed(index), value);
        }
        lines.join(if self.one_line { " " } else { "\n" }) + "\n"
    }

    fn fixed(&self, parameter: usize) -> &[bool] {
        self.fixed_lengths.get(parameter).map_or(&[], Vec::as_slice)
    }
}

/// Whether the outermost length is written, and what is fixed below it.
fn outermost(fixed: &[bool]) -> (bool, &[bool]) {
    fixed.split_first().map_or((true, &[]), |(is_fixed, inner)| (!is_fixed, inner))
}

fn describe(ty: &Type, fixed: &[bool]) -> Option<String> {
    let (has_length, inner) = outermost(fixed);
    let items = match ty {
        Type::Bool => return Some("1 or 0".to_owned()),
        Type::TreeNode => "its values in level order on one line, with null for a missing child".to_owned(),
        Type::ListNode => "its values on one line".to_owned(),
        Type::Array(item) if item.is_sequence() => format!("for each row, {}", describe(item, inner)?),
        Type::Array(item) if **item == Type::Bool => "its items (1 or 0) on one line".to_owned(),
        Type::Array(_) => "its items on one line".to_owned(),
        _ => return None,
    };
    Some(if has_length { format!("its length, then {items}") } else { items })
}

fn write(lines: &mut Vec<String>, ty: &Type, fixed: &[bool], value: &Value) {
    let Value::List(items) = value else { return lines.push(token(value)) };
    let (has_length, inner) = outermost(fixed);
    if has_length {
        lines.push(items.len().to_string());
    }
    match ty.item().filter(|item| item.is_sequence()) {
        Some(row_type) => items.iter().for_each(|row| write(lines, row_type, inner, row)),
        None => lines.push(items.iter().map(token).collect::<Vec<_>>().join(" ")),
    }
}

fn token(value: &Value) -> String {
    match value {
        Value::Str(text) => text.clone(),
        Value::Bool(truth) => u8::from(*truth).to_string(),
        other => other.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::value::parse;

    #[test]
    fn lengths_are_written_unless_they_are_fixed() {
        let function =
            Signature::parse("f(s: string, edges: int[][], root: TreeNode, on: bool) -> int").unwrap();
        let input = parse(r#"["ab", [[1,2],[3,4]], [1,null,2], true]"#).unwrap();
        let input = input.as_list().unwrap();
        let mut layout = Layout::default();
        assert_eq!(layout.text(&function, input), "ab\n2\n2\n1 2\n2\n3 4\n3\n1 null 2\n1\n");

        layout.fixed_lengths = vec![vec![], vec![false, true]];
        assert_eq!(layout.text(&function, input), "ab\n2\n1 2\n3 4\n3\n1 null 2\n1\n");
        assert_eq!(
            layout.describe(&function)[1],
            "edges: its length, then for each row, its items on one line"
        );

        layout.one_line = true;
        assert_eq!(layout.text(&function, input), "ab 2 1 2 3 4 3 1 null 2 1\n");
    }
}
