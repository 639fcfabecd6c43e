//! The kinds of figure, with what makes one sound and small enough to read.

use serde::{Deserialize, Serialize};

use crate::model::picture::Span;
use crate::model::value::Value;

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase", deny_unknown_fields)]
pub enum Shape {
    Grid {
        rows: Vec<Vec<Label>>,
        /// The numbers written beside the first row and column.
        #[serde(default)]
        origin: [i32; 2],
        /// The side of the blocks that it is divided into.
        block: Option<usize>,
    },
    /// Node 0 is the root. In a binary tree, None stands for the missing one of two children.
    Tree {
        nodes: Vec<Label>,
        children: Vec<Vec<Option<usize>>>,
    },
    List {
        nodes: Vec<Label>,
        /// The node that the last one leads back to.
        cycle: Option<usize>,
        /// Pointers other than `next`.
        #[serde(default)]
        links: Vec<Edge>,
    },
    Graph {
        nodes: Vec<Label>,
        edges: Vec<Edge>,
        #[serde(default)]
        directed: bool,
    },
    Intervals {
        intervals: Vec<[i64; 2]>,
    },
    Bars {
        heights: Vec<i64>,
    },
    #[serde(skip_deserializing)]
    Text {
        rows: Vec<Vec<Span>>,
    },
}

/// Any value, as text.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Value")]
pub struct Label(pub String);

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Edge {
    pub from: usize,
    pub to: usize,
    #[serde(default)]
    pub label: Label,
}

/// Counted from 0, whatever the item is labelled.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "`at` is an index, or [row, column] in a grid, counted from 0")]
pub enum Position {
    Item(usize),
    Cell([usize; 2]),
}

impl From<Value> for Label {
    fn from(value: Value) -> Self {
        Self(if let Value::Str(text) = value { text } else { value.to_string() })
    }
}

impl Shape {
    pub(super) fn has(&self, position: Position) -> bool {
        match (self, position) {
            (Self::Grid { rows, .. }, Position::Cell([row, column])) => {
                rows.get(row).is_some_and(|row| column < row.len())
            }
            (
                Self::Tree { nodes, .. } | Self::List { nodes, .. } | Self::Graph { nodes, .. },
                Position::Item(at),
            ) => at < nodes.len(),
            (Self::Intervals { intervals }, Position::Item(at)) => at < intervals.len(),
            (Self::Bars { heights }, Position::Item(at)) => at < heights.len(),
            _ => false,
        }
    }

    /// Why it cannot be drawn. The terminal and the page both count on there being no such flaw.
    pub fn flaw(&self) -> Option<&'static str> {
        let need = |holds: bool, flaw| (!holds).then_some(flaw);
        let has = |node: usize| self.has(Position::Item(node));
        let joins_nodes = |edges: &[Edge]| edges.iter().all(|edge| has(edge.from) && has(edge.to));
        match self {
            Self::Grid { block: Some(0), .. } => Some("`block` is 0"),
            Self::Grid { rows, .. } => {
                need(rows.iter().all(|row| row.len() == rows[0].len()), "the `rows` differ in length")
            }
            Self::Tree { nodes, children } => need(
                nodes.len() == children.len() && depth(children).is_some(),
                "`children` needs a list for each node, and those must form one tree below node 0",
            ),
            Self::List { cycle, links, .. } => {
                need(cycle.is_none_or(has) && joins_nodes(links), "`cycle` or a link is no index of `nodes`")
            }
            Self::Graph { edges, .. } => {
                need(joins_nodes(edges), "the end of an edge is no index of `nodes`")
            }
            Self::Intervals { intervals } => {
                need(intervals.iter().all(|[start, end]| start <= end), "an interval ends before it starts")
            }
            Self::Bars { heights } => need(heights.iter().all(|height| *height >= 0), "a height is negative"),
            Self::Text { .. } => None,
        }
    }

    pub(super) fn is_readable(&self) -> bool {
        let fit = |labels: &[Label], most| {
            (1..=most).contains(&labels.len()) && labels.iter().all(|label| label.0.chars().count() <= 12)
        };
        // A browser would round a larger number.
        let are_exact = |numbers: &[i64]| numbers.iter().all(|number| number.unsigned_abs() < 1 << 53);
        match self {
            Self::Grid { rows, .. } => (1..=20).contains(&rows.len()) && rows.iter().all(|row| fit(row, 20)),
            Self::Tree { nodes, children } => fit(nodes, 40) && depth(children).is_some_and(|it| it <= 12),
            Self::List { nodes, links, .. } => fit(nodes, 16) && links.len() <= 16,
            Self::Graph { nodes, edges, .. } => fit(nodes, 16) && edges.len() <= 24,
            Self::Intervals { intervals } => {
                (1..=16).contains(&intervals.len()) && are_exact(intervals.as_flattened())
            }
            Self::Bars { heights } => (1..=32).contains(&heights.len()) && are_exact(heights),
            Self::Text { .. } => true,
        }
    }
}

/// How many levels there are, or None unless node 0 leads to each node in exactly one way.
fn depth(children: &[Vec<Option<usize>>]) -> Option<usize> {
    let mut is_reached = vec![false; children.len()];
    let (mut level, mut depth) = (Vec::from_iter((!children.is_empty()).then_some(0)), 0);
    while !level.is_empty() {
        for &node in &level {
            *is_reached.get_mut(node).filter(|is_reached| !**is_reached)? = true;
        }
        level = level.iter().flat_map(|&node| children[node].iter().flatten().copied()).collect();
        depth += 1;
    }
    (!is_reached.contains(&false)).then_some(depth)
}
