//! Tells from the types, the constraints and the names what an input is a picture of. Where they leave a doubt,
//! there is no figure.

mod argument;
mod arrays;
mod graph;
mod linked;
#[cfg(test)]
mod tests;

use argument::Argument;

use super::Constraints;
use crate::model::{Figure, Value};

/// No figure holds more numbers or characters than this.
const MAX_WEIGHT: usize = 5000;

/// The figures of the `values` of a function's parameters. The `statement` is asked for only to learn whether
/// edges have a direction.
pub fn of(constraints: &Constraints, values: &[Value], statement: &dyn Fn() -> String) -> Vec<Figure> {
    let mut figures = Vec::new();
    if values.len() != constraints.parameters().len() {
        return figures;
    }
    for argument in Argument::all(constraints, values).filter(|it| it.value.weight() <= MAX_WEIGHT) {
        let found = if argument.ty.innermost().is_node() {
            linked::figures(argument)
        } else {
            let figure = linked::parents(argument)
                .or_else(|| arrays::intervals(argument))
                .or_else(|| graph::figure(argument, statement))
                .or_else(|| arrays::grid(argument))
                .or_else(|| arrays::bars(argument));
            Vec::from_iter(figure)
        };
        for mut figure in found.into_iter().filter(|it| it.shape.flaw().is_none() && it.is_readable()) {
            figure.name.get_or_insert_with(|| argument.name.to_owned());
            figures.push(figure);
        }
    }
    figures
}
