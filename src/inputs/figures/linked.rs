//! Trees and linked lists.

use super::argument::Argument;
use crate::inputs::constraint::rule::Form;
use crate::inputs::constraint::structure::Tree;
use crate::model::figure::{Edge, Figure, Label, Shape, Tone};
use crate::model::value::{Relation, SKIPS};
use crate::model::{Type, Value};

const MAX_IN_ARRAY: usize = 8;

/// The figure of a list or a tree, or one for each in an array of them.
pub fn figures(argument: Argument) -> Vec<Figure> {
    match argument.ty.item() {
        None => vec![related(argument, Figure::new(shape(argument.ty, argument.items())))],
        Some(ty) if ty.is_node() && argument.items().len() <= MAX_IN_ARRAY => {
            let figure = |(at, item): (usize, &Value)| Figure {
                name: Some(format!("{}[{at}]", argument.name)),
                ..Figure::new(shape(ty, item.as_list().unwrap_or_default()))
            };
            argument.items().iter().enumerate().map(figure).collect()
        }
        Some(_) => Vec::new(),
    }
}

fn shape(ty: &Type, items: &[Value]) -> Shape {
    if ty.is_tree() {
        let Tree { is_nary, values, children, .. } = Tree::read(ty, items);
        let below = |&[first, second]: &[Option<usize>; 2]| match first.or(second) {
            None => Vec::new(),
            _ if is_nary => std::iter::successors(first, |&child| children[child][1]).map(Some).collect(),
            _ => vec![first, second],
        };
        let nodes = values.iter().map(|value| Label(value.to_string())).collect();
        return Shape::Tree { nodes, children: children.iter().map(below).collect() };
    }
    // A node with a random pointer is written as its value and an index.
    let value = |item: &Value| item.as_list().and_then(<[_]>::first).unwrap_or(item).clone().into();
    let link = |(from, item): (usize, &Value)| {
        Some(Edge { from, to: index(item.as_list()?.get(1)?)?, label: Label::default() })
    };
    let links = items.iter().enumerate().filter_map(link).collect();
    Shape::List { nodes: items.iter().map(value).collect(), cycle: None, links }
}

fn index(value: &Value) -> Option<usize> {
    value.as_int()?.try_into().ok()
}

/// Adds what the signature says: a cycle, a shared tail, and the nodes that other parameters pick.
fn related(argument: Argument, mut figure: Figure) -> Figure {
    if matches!(&figure.shape, Shape::List { links, .. } if !links.is_empty()) {
        figure.caption = Some("The longer arrows are the random pointers.".to_owned());
    }
    let value_of =
        |name: &str| argument.siblings().find(|it| it.name == name).map_or(&Value::Null, |it| it.value);
    let values: Vec<_> = argument.items().iter().filter(|item| **item != Value::Null).collect();
    let parts = argument.constraints.interface().convention().map_or(&[][..], |it| &it.parameters);
    for part in parts {
        let Some((relation, other)) = &part.relation else { continue };
        let (is_own, is_other) = (part.name == argument.name, other == argument.name);
        match (relation, &mut figure.shape) {
            (Relation::CycleAt, Shape::List { cycle, .. }) if is_own => *cycle = index(value_of(other)),
            (Relation::Joins, _) if is_own || is_other => {
                let first = index(value_of(SKIPS[usize::from(is_own)])).filter(|first| *first < values.len());
                first.into_iter().for_each(|first| figure.mark(first, "shared", Tone::Notice));
            }
            (Relation::In, _) if is_other => {
                let picked = value_of(&part.name);
                for picked in picked.as_list().unwrap_or(std::slice::from_ref(picked)) {
                    let node = values.iter().position(|value| *value == picked);
                    node.into_iter().for_each(|node| figure.mark(node, &part.name, Tone::Notice));
                }
            }
            _ => {}
        }
    }
    figure
}

/// A tree that is given as each node's parent.
pub fn parents(argument: Argument) -> Option<Figure> {
    let declared = argument.forms().find_map(|form| match form {
        Form::Parents { root, base } if *root == argument.root => Some(*base),
        _ => None,
    });
    let base = declared.or((argument.is_integers(1) && argument.is_named(&["parent"])).then_some(0))?;
    let (_, parents) = argument.items().split_first().filter(|(root, _)| **root == Value::Int(-1))?;
    let mut children = vec![Vec::new(); parents.len() + 1];
    for (parent, node) in parents.iter().zip(1..) {
        children.get_mut(index(parent)?.checked_sub(base as usize)?)?.push(Some(node));
    }
    let nodes = (base..).take(children.len()).map(|node| Label(node.to_string())).collect();
    Some(Figure::new(Shape::Tree { nodes, children }))
}
