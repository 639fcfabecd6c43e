//! Trees, linked lists and graphs.

use super::canvas::{Canvas, Items, one_line, width};
use crate::model::figure::{Edge, Label};
use crate::model::picture::Span;
use crate::model::text::page::{DIM, PLAIN};

type Children = [Vec<Option<usize>>];

pub fn tree(nodes: &[Span], children: &Children) -> Canvas {
    let mut canvas = Canvas::default();
    if children.iter().all(|below| matches!(below.len(), 0 | 2)) {
        binary(&mut canvas, nodes, children, 0, [0, 0]);
    } else {
        outline(&mut canvas, nodes, children, 0, ["", ""]);
    }
    canvas
}

/// A row a level, with the nodes in order from `column` on. Gives the middle of `node`, and the next free column.
fn binary(
    canvas: &mut Canvas,
    nodes: &[Span],
    children: &Children,
    node: usize,
    [row, mut column]: [usize; 2],
) -> [usize; 2] {
    let child = |side: usize| children[node].get(side).copied().flatten();
    if let Some(left) = child(0) {
        let [middle, end] = binary(canvas, nodes, children, left, [row + 1, column]);
        column = canvas.put(row, middle, DIM, &format!("┌{}", "─".repeat(end - middle)));
    }
    let mut end = canvas.put(row, column, nodes[node].style, &nodes[node].text);
    let own = (column + end - 1) / 2;
    if let Some(right) = child(1) {
        let [middle, after] = binary(canvas, nodes, children, right, [row + 1, end + 1]);
        canvas.put(row, end, DIM, &format!("{}┐", "─".repeat(middle - end)));
        end = after;
    }
    [own, end]
}

/// A row a node. `lead` goes before it, and `indent` before all that is below it.
fn outline(canvas: &mut Canvas, nodes: &[Span], children: &Children, node: usize, [lead, indent]: [&str; 2]) {
    let row = canvas.height();
    let column = canvas.put(row, 0, DIM, lead);
    canvas.put(row, column, nodes[node].style, &nodes[node].text);
    let mut below = children[node].iter().flatten().peekable();
    while let Some(&child) = below.next() {
        let [own, rest] = if below.peek().is_some() { ["├─", "│ "] } else { ["└─", "  "] };
        outline(canvas, nodes, children, child, [&format!("{indent}{own}"), &format!("{indent}{rest}")]);
    }
}

/// Each link that does not lead to the next node has a row below the list.
pub fn list(nodes: &[Span], cycle: Option<usize>, links: &[Edge]) -> Canvas {
    let (mut canvas, mut columns, mut end) = (Canvas::default(), Vec::new(), 0);
    for node in nodes {
        let column = canvas.put(0, end, DIM, if end == 0 { "" } else { " → " });
        end = canvas.put(0, column, node.style, &node.text);
        columns.push((column + end - 1) / 2);
    }
    let back = cycle.map(|to| Edge { from: nodes.len() - 1, to, label: Label::default() });
    for (link, row) in back.iter().chain(links).zip(1..) {
        let (from, to) = (columns[link.from], columns[link.to]);
        let line = "─".repeat(from.abs_diff(to).saturating_sub(1));
        let arrow = match from.cmp(&to) {
            std::cmp::Ordering::Less => format!("└{line}↑"),
            std::cmp::Ordering::Equal => "↺".to_owned(),
            std::cmp::Ordering::Greater => format!("↑{line}┘"),
        };
        canvas.put(row, from.min(to), PLAIN, format!("{arrow} {}", one_line(&link.label.0)).trim_end());
    }
    canvas
}

/// A row for each node, with its neighbours. Lines that cross in a terminal would be harder to read.
pub fn graph(items: Items, nodes: &[Label], edges: &[Edge], is_directed: bool) -> Canvas {
    let (mut canvas, heads) = (Canvas::default(), items.all(nodes));
    let column = heads.iter().map(|head| width(&head.text)).max().unwrap_or(0);
    for (node, head) in heads.iter().enumerate() {
        canvas.put(node, column - width(&head.text), head.style, &head.text);
        let neighbours =
            edges.iter().filter(|edge| edge.from == node || edge.to == node && !is_directed).map(|edge| {
                let other = &nodes[if edge.from == node { edge.to } else { edge.from }].0;
                if edge.label.0.is_empty() { other.clone() } else { format!("{other} ({})", edge.label.0) }
            });
        let neighbours = one_line(&Vec::from_iter(neighbours).join(", "));
        if !neighbours.is_empty() {
            let after = canvas.put(node, column, DIM, if is_directed { " → " } else { " ─ " });
            canvas.put(node, after, PLAIN, &neighbours);
        }
    }
    canvas
}
