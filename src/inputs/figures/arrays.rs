//! Grids, intervals and heights.

use super::argument::Argument;
use crate::inputs::constraint::equal_to;
use crate::inputs::constraint::rule::{Expr, Form};
use crate::inputs::constraint::structure::ends;
use crate::model::figure::{Figure, Label, Shape, Tone};
use crate::model::{Type, Value};

const GRIDS: [&str; 8] = ["grid", "board", "matrix", "mat", "maze", "image", "map", "picture"];
const INTERVALS: [&str; 5] = ["interval", "range", "meeting", "segment", "slot"];
const INTERVAL_FIELDS: [[&str; 2]; 5] =
    [["start", "end"], ["left", "right"], ["l", "r"], ["lo", "hi"], ["begin", "end"]];
const HEIGHTS: [&str; 5] = ["height", "elevation", "altitude", "histogram", "bar"];

pub fn grid(argument: Argument) -> Option<Figure> {
    let is_grid = match (argument.ty.depth(), argument.ty.innermost()) {
        // Words of one length are no grid.
        (1, Type::String) => argument.is_named(&GRIDS),
        (2, Type::Char) => true,
        (2, _) => argument.fields().is_empty() && (argument.is_named(&GRIDS) || has_free_width(argument)),
        _ => false,
    };
    let cells = |row: &Value| match row {
        Value::Str(text) => text.chars().map(|cell| Label(cell.to_string())).collect(),
        _ => row.as_list().unwrap_or_default().iter().cloned().map(Label::from).collect(),
    };
    let rows = is_grid.then(|| argument.items().iter().map(cells).collect())?;
    Some(Figure::new(Shape::Grid { rows, origin: [0, 0], block: None }))
}

/// Whether the rows are equally long, but not of a fixed length as records are.
fn has_free_width(argument: Argument) -> bool {
    let rules: Vec<_> = argument.constraints.rules(None).collect();
    let (equal, _) = equal_to(&rules, (argument.root, 1));
    !equal.is_empty() && !equal.iter().any(|length| matches!(length, Expr::Int(_)))
}

/// A single interval beside them, such as `newInterval`, is drawn on the same axis.
pub fn intervals(argument: Argument) -> Option<Figure> {
    let is_declared =
        argument.forms().any(|form| matches!(form, Form::Intervals { root, .. } if *root == argument.root));
    let is_pair = |row: &Value| row.as_list().is_some_and(|row| row.len() == 2);
    let are_ordered = argument.has_fields(&INTERVAL_FIELDS) && argument.has_ordered_rows();
    let are_named = argument.is_named(&INTERVALS) && argument.items().iter().all(is_pair);
    if !argument.is_integers(2) || argument.graph().is_some() || !(is_declared || are_ordered || are_named) {
        return None;
    }
    let singles =
        argument.siblings().filter(|it| it.is_integers(1) && it.is_named(&["interval"]) && is_pair(it.value));
    let singles: Vec<_> = singles.collect();
    let rows = argument.items().iter().chain(singles.iter().map(|single| single.value));
    let mut figure = Figure::new(Shape::Intervals { intervals: rows.map(ends).collect::<Option<_>>()? });
    for (single, at) in singles.iter().zip(argument.items().len()..) {
        figure.mark(at, single.name, Tone::Notice);
    }
    Some(figure)
}

pub fn bars(argument: Argument) -> Option<Figure> {
    let items = (argument.is_integers(1) && argument.is_named(&HEIGHTS)).then(|| argument.items())?;
    Some(Figure::new(Shape::Bars { heights: items.iter().map(Value::as_int).collect::<Option<_>>()? }))
}
