//! Builds graphs as a backbone and further edges, with weights that may mislead a search.

use std::collections::HashSet;

use super::choices::Choices;
use super::part::Rows;
use super::sequences::Values;
use crate::inputs::constraint::rule::GraphOptions;
use crate::inputs::generate::Random;

/// An edge between places along the backbone.
#[derive(Clone, Copy)]
struct Edge {
    ends: [usize; 2],
    is_backbone: bool,
}

pub struct Graph {
    /// How many nodes it uses.
    pub nodes: usize,
    /// Whether it is a chain of light edges, with heavy short cuts from one end.
    is_trap: bool,
    /// The ranks of each edge's ends, with what it should weigh if weights are to mislead.
    edges: Vec<([usize; 2], i128)>,
}

impl Graph {
    /// A graph of about `count` edges on up to `most` nodes.
    pub fn new(
        choices: &mut Choices,
        most: usize,
        count: usize,
        options: GraphOptions,
        has_weights: bool,
    ) -> Self {
        let is_trap = choices.one_in(3) && has_weights;
        let (backbone, extra) = (choices.index(12), choices.index(14));
        let share = choices.choose(&[count, count / 2, count / 2, count / 2, count / 3, (2 * count).isqrt()]);
        let (backbone, extra, share) = if is_trap { (0, 0, count / 2) } else { (backbone, extra, share) };
        let is_tree = options.tree || options.acyclic && !options.directed;
        let nodes = if is_tree { count + 1 } else { share + 1 }.clamp(2, most.max(2));
        let (mut random, mut edges) = (choices.random(), Vec::with_capacity(count));
        edges.extend((1..nodes).map(|node| Edge {
            ends: [parent(&mut random, backbone, node, nodes), node],
            is_backbone: true,
        }));
        edges.truncate(count);
        let wanted = if is_tree { 0 } else { count - edges.len() };
        let extra = if nodes * nodes <= 3 * count && extra % 2 == 0 { DENSE } else { extra };
        let others = further(&mut random, extra, nodes, wanted);
        let (turns, others_turn) = (choices.index(6), choices.one_in(8));
        let turns = if is_trap && turns == 2 { 0 } else { turns };
        let turn = |ends: [usize; 2]| if others_turn && !options.acyclic { [ends[1], ends[0]] } else { ends };
        let mut others: Vec<_> =
            others.into_iter().map(|ends| Edge { ends: turn(ends), is_backbone: false }).collect();
        if choices.one_in(2) {
            others.reverse();
        }
        match choices.index(8) {
            0 | 1 => edges.reverse(),
            2 => std::mem::swap(&mut edges, &mut others),
            _ => {}
        }
        edges.append(&mut others);
        if choices.one_in(6) {
            random.shuffle(&mut edges);
        }
        let (mut labels, slope): (Vec<_>, _) = ((0..nodes).collect(), choices.index(4));
        match choices.index(6) {
            0 | 1 => labels.reverse(),
            3 if is_trap => labels.reverse(),
            2 => random.shuffle(&mut labels[1..nodes - 1]),
            _ => {}
        }
        let mut seen = HashSet::new();
        let finish = |(at, Edge { ends: [from, to], is_backbone }): (usize, Edge)| {
            (from != to && (!options.no_repeats || seen.insert(options.key([from, to])))).then_some(())?;
            // A short cut costs more than the hops that it saves, so a search finds it first and must correct it.
            let gap = from.abs_diff(to) as i128;
            let weight =
                if is_backbone { 0 } else { [2 * gap, 2 * gap, gap * gap, (2 * count - at) as i128][slope] };
            let is_turned =
                turns < 2 || turns == 2 && !(options.directed && options.acyclic) && random.one_in(2);
            Some((if is_turned { [labels[to], labels[from]] } else { [labels[from], labels[to]] }, weight))
        };
        Self { nodes, is_trap, edges: edges.into_iter().enumerate().filter_map(finish).collect() }
    }

    /// The edges as rows. `columns` has the values of each field; those after the two ends are weights.
    pub fn rows(&self, choices: &mut Choices, columns: &[Values], old: &Rows) -> Rows {
        let (style, last) = (choices.index(8), columns.len() - 1);
        let style = if self.is_trap { 7 } else { style };
        let misleading = if choices.one_in(4) { 2 + choices.index(last - 1) } else { last };
        let row = |(at, (ends, weight)): (usize, &([usize; 2], i128))| {
            let field = |(column, values): (usize, &Values)| match style {
                _ if column < 2 => values.at(ends[column] as i128),
                0 => values.high(),
                1 | 2 => old[at % old.len()][column],
                4.. if column == misleading => values.at(values.pool.rank(1) + weight),
                _ => values.at(values.pool.rank(i128::from(column == misleading))),
            };
            columns.iter().enumerate().map(field).collect()
        };
        self.edges.iter().enumerate().map(row).collect()
    }

    /// The neighbours of each node.
    pub fn lists(&self, values: &Values, is_directed: bool) -> Rows {
        let mut lists = vec![Vec::new(); self.nodes];
        for &([from, to], _) in &self.edges {
            lists[from].push(values.at(to as i128));
            lists[to].extend((!is_directed).then(|| values.at(from as i128)));
        }
        lists
    }
}

/// The parent of `node` in a chain, a star, a comb, a broom, a binary tree or a random one.
fn parent(random: &mut Random, backbone: usize, node: usize, nodes: usize) -> usize {
    match backbone {
        0..6 => node - 1,
        6 | 7 => 0,
        8 => (node - 1) / 2 * 2,
        9 => (node - 1).min(nodes / 2),
        10 => (node - 1) / 2,
        _ => random.index(node),
    }
}

/// The kind of [`further`] edges that joins every pair of nodes.
const DENSE: usize = usize::MAX;

/// `count` edges beside the backbone.
fn further(random: &mut Random, kind: usize, nodes: usize, count: usize) -> Vec<[usize; 2]> {
    let last = nodes - 1;
    if kind >= 12 {
        // Short edges first, which gives a great many paths.
        let pairs = (2..nodes).flat_map(|gap| (gap..nodes).map(move |to| [to - gap, to]));
        return pairs.take(count).collect();
    }
    let edge = |at: usize| match kind {
        0..3 => [0, 1 + at % last],
        3..5 => [at % last, last],
        5 => [0, last],
        6 => [0, 1],
        7 => [last - 1, last],
        8 if at == 0 => [last, 0],
        8 => [at % last, (at % last + 2).min(last)],
        9 => [at % last, (at % last + nodes.isqrt()).min(last)],
        _ => {
            let ends = [random.index(nodes), random.index(nodes)];
            [ends[0].min(ends[1]), ends[0].max(ends[1])]
        }
    };
    (0..count).map(edge).collect()
}
