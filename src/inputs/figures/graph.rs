//! Edge lists and adjacency lists.

use super::argument::Argument;
use crate::model::Value;
use crate::model::figure::{Edge, Figure, Label, Shape, Tone};

/// Far more than can be drawn, and few enough to list.
const MAX_NODES: i64 = 1000;

const EDGES: [&str; 3] = ["edge", "road", "connection"];
const ARROWS: [&str; 5] = ["prerequisite", "dependencies", "flight", "ticket", "trust"];
#[rustfmt::skip]
const ARROW_FIELDS: [[&str; 2]; 7] = [
    ["from", "to"], ["source", "target"], ["src", "dst"], ["origin", "destination"], ["parent", "child"],
    ["before", "after"], ["early", "late"],
];
/// Pairs that are bounded as the ends of an edge are, but mean something else.
const NOT_EDGES: [&str; 6] = ["queries", "query", "point", "cell", "position", "request"];
const NOT_EDGE_FIELDS: [[&str; 2]; 4] = [["row", "col"], ["row", "column"], ["r", "c"], ["l", "r"]];
const STARTS: [&str; 4] = ["source", "src", "start", "origin"];
const GOALS: [&str; 5] = ["destination", "dst", "dest", "target", "end"];
const ONE_WAY: [&str; 4] = ["directed", "one-way", "unidirectional", "dag"];
#[rustfmt::skip]
const TWO_WAY: [&str; 7] = [
    "undirected", "two-way", "bidirectional", "bi-directional", "both ways", "both directions", "either direction",
];

pub fn figure(argument: Argument, statement: &dyn Fn() -> String) -> Option<Figure> {
    let declared = argument.graph();
    let rows = argument.items().iter().map(Value::as_list).collect::<Option<Vec<_>>>();
    let rows = rows.filter(|_| argument.ty.depth() == 2)?;
    let nodes = match declared {
        Some(graph) => numbered(graph.base, argument.number(&graph.nodes)?.checked_add(graph.base - 1)?)?,
        None => implied_nodes(argument, &rows)?,
    };
    let node = |value: &Value| nodes.iter().position(|node| node == value);
    let options = declared.map(|graph| graph.options).unwrap_or_default();
    let directed =
        options.directed || !options.adjacency && is_directed(argument, declared.is_some(), &statement())?;
    let mut edges = Vec::new();
    for (own, row) in rows.iter().enumerate() {
        if options.adjacency {
            for to in row.iter().map(node) {
                edges.push(Edge { from: own, to: to?, label: Label::default() });
            }
        } else {
            let [from, to, rest @ ..] = row else { return None };
            let label = Label(Vec::from_iter(rest.iter().map(|it| Label::from(it.clone()).0)).join(", "));
            edges.push(Edge { from: node(from)?, to: node(to)?, label });
        }
    }
    if options.adjacency && !directed {
        // Each edge is listed from both of its ends.
        let is_mutual = |edge: &Edge| edges.iter().any(|back| (back.from, back.to) == (edge.to, edge.from));
        edges.iter().all(is_mutual).then_some(())?;
        edges.retain(|edge| edge.from <= edge.to);
    }
    let labels = nodes.iter().cloned().map(Label::from).collect();
    let mut figure = Figure::new(Shape::Graph { nodes: labels, edges, directed });
    figure.caption = caption(&argument.fields(), directed);
    for other in argument.siblings() {
        let is_node = other.is_integers(0) && other.last(0).map(Value::Int).as_ref() == nodes.last();
        let tone = [(&STARTS[..], Tone::Notice), (&GOALS[..], Tone::Good)]
            .into_iter()
            .find(|it| other.is_named(it.0));
        if let (true, Some(at), Some((_, tone))) = (is_node, node(other.value), tone) {
            figure.mark(at, other.name, tone);
        }
    }
    Some(figure)
}

fn numbered(first: i64, last: i64) -> Option<Vec<Value>> {
    (last < MAX_NODES).then(|| (first..=last).map(Value::Int).collect())
}

/// The nodes of rows that no line calls a graph, if they are one all the same.
fn implied_nodes(argument: Argument, rows: &[&[Value]]) -> Option<Vec<Value>> {
    let is_named = |it: Argument| it.ty.depth() == 2 && (it.is_named(&EDGES) || it.is_named(&ARROWS));
    if !is_named(argument) {
        // Beside the edges, pairs of nodes are questions about them. A grid's cells may be bounded by `n` too.
        let has_rival = argument.siblings().any(|it| is_named(it) || it.graph().is_some());
        let is_other = argument.is_named(&NOT_EDGES) || argument.has_fields(&NOT_EDGE_FIELDS);
        (!has_rival && !is_other && argument.fields().len() >= 2).then_some(())?;
    }
    if let Some((first, last)) = argument.least(0).zip(argument.last(1)) {
        let is_shared =
            argument.has_ordered_rows() || (argument.least(1), argument.last(0)) == (Some(first), Some(last));
        return (is_shared && matches!(first, 0 | 1)).then(|| numbered(first, last))?;
    }
    // If a number might count the nodes, the edges need not name them all.
    (is_named(argument) && !argument.siblings().any(|it| it.is_integers(0))).then_some(())?;
    let mut nodes = Vec::new();
    for end in rows.iter().flat_map(|row| row.iter().take(2)) {
        nodes.extend((!nodes.contains(end)).then(|| end.clone()));
    }
    Some(nodes)
}

/// None if nothing tells, or if the statement speaks of both kinds of edge.
fn is_directed(argument: Argument, is_declared: bool, statement: &str) -> Option<bool> {
    let words = statement.split(|c: char| !c.is_alphabetic() && c != '-').filter(|word| !word.is_empty());
    let text = format!(" {} ", Vec::from_iter(words).join(" ").to_lowercase());
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| text.contains(&format!(" {phrase} ")));
    match (says(&ONE_WAY), says(&TWO_WAY)) {
        (true, true) => None,
        (false, false) if argument.is_named(&ARROWS) || argument.has_fields(&ARROW_FIELDS) => Some(true),
        (false, false) => (is_declared || argument.is_named(&EDGES)).then_some(false),
        (is_one_way, _) => Some(is_one_way),
    }
}

/// How to read an edge. "Needs" and "comes before" are both arrows, and point in opposite ways.
fn caption(fields: &[&str], is_directed: bool) -> Option<String> {
    let [from, to, rest @ ..] = fields else { return None };
    let weights = if rest.is_empty() { String::new() } else { format!(" ({})", rest.join(", ")) };
    let line = if is_directed { '→' } else { '─' };
    (is_directed || !rest.is_empty())
        .then(|| format!("Each [{}] is drawn as {from} {line} {to}{weights}.", fields.join(", ")))
}
