//! Builds trees and graphs directly, in time linear in their size.

use std::collections::HashSet;

use super::random::Random;
use super::style::Topology;
use crate::inputs::constraint::rule::GraphOptions;

impl Topology {
    /// The parent of `node`, which is not node 0, among the nodes before it.
    fn parent(self, random: &mut Random, node: usize) -> usize {
        match self {
            Self::Random => random.index(node),
            Self::Chain => node - 1,
            Self::Star => 0,
            Self::Balanced => (node - 1) / 2,
            Self::Deep => node - 1 - random.index(node.min(3)),
            Self::Comb => (node - 1) / 2 * 2,
        }
    }

    /// How many of the `others` below a node of a binary tree go to its left.
    pub fn split(self, random: &mut Random, others: usize) -> usize {
        match self {
            Self::Random => random.index(others + 1),
            Self::Chain => others,
            Self::Star => 0,
            Self::Balanced => others.div_ceil(2),
            Self::Deep => random.choose(&[0, others]),
            Self::Comb => others.min(1),
        }
    }

    /// The parent of each node, with -1 for the root. `shuffle` lets children come before their parents.
    pub fn parents(self, random: &mut Random, nodes: usize, base: i64, shuffle: bool) -> Vec<i64> {
        let labels = labels(random, nodes, usize::from(shuffle) * nodes.saturating_sub(1));
        let mut parents = vec![-1; nodes];
        for node in 1..nodes {
            parents[labels[node]] = labels[self.parent(random, node)] as i64 + base;
        }
        parents
    }
}

/// The numbers below `count`, with the last `shuffled` of them in random order.
fn labels(random: &mut Random, count: usize, shuffled: usize) -> Vec<usize> {
    let mut labels: Vec<_> = (0..count).collect();
    random.shuffle(&mut labels[count - shuffled..]);
    labels
}

pub struct GraphPlan {
    pub nodes: i128,
    pub edges: usize,
    pub options: GraphOptions,
    pub topology: Topology,
    /// Whether each row must have its ends in ascending order, or in descending order.
    pub ascending: Option<bool>,
    /// Whether to hide the construction by renumbering nodes and reordering edges.
    pub shuffle: bool,
}

impl GraphPlan {
    /// The edges, on nodes numbered from 0. None if there cannot be so many.
    pub fn build(&self, random: &mut Random) -> Option<Vec<[i128; 2]>> {
        let GraphOptions { directed, acyclic, tree, .. } = self.options;
        // Nodes beyond twice the edges stay alone, so they need not be handled.
        let used = usize::try_from(self.nodes.min(2 * self.edges as i128 + 2)).ok()?;
        let mut edges = self.spanning(random, used);
        self.complete(random, used, &mut edges)?;

        let keeps_numbers = !self.shuffle || directed && self.ascending.is_some();
        let shuffled = if keeps_numbers { 0 } else { used.saturating_sub(usize::from(tree && directed)) };
        let labels = labels(random, used, shuffled);
        if self.shuffle {
            random.shuffle(&mut edges);
        }
        let may_turn = self.shuffle && !(directed && (acyclic || self.options.no_repeats));
        let rows = edges.into_iter().map(|edge| {
            let [from, to] =
                edge.map(|node| labels[node] as i128 * (self.nodes - 1) / (used as i128 - 1).max(1));
            let turns = self
                .ascending
                .map_or_else(|| may_turn && random.one_in(2), |ascending| ascending != (from < to));
            if turns { [to, from] } else { [from, to] }
        });
        Some(rows.collect())
    }

    fn spanning(&self, random: &mut Random, nodes: usize) -> Vec<[usize; 2]> {
        let GraphOptions { connected, directed, acyclic, .. } = self.options;
        let is_random = self.topology == Topology::Random;
        if is_random && !connected && (directed || !acyclic) {
            return Vec::new();
        }
        let mut edges: Vec<_> = (1..nodes).map(|node| [self.topology.parent(random, node), node]).collect();
        if is_random {
            random.shuffle(&mut edges);
        }
        edges.truncate(self.edges);
        edges
    }

    /// Adds edges until there are enough.
    fn complete(&self, random: &mut Random, nodes: usize, edges: &mut Vec<[usize; 2]>) -> Option<()> {
        let GraphOptions { no_loops, no_repeats, directed, acyclic, .. } = self.options;
        if edges.len() == self.edges {
            return Some(());
        }
        let both_ways = directed && !acyclic && self.ascending.is_none();
        let shortest = usize::from(no_loops);
        let mut taken: HashSet<_> = edges.iter().copied().collect();
        let is_dense = no_repeats && nodes.saturating_mul(nodes) <= 8 * self.edges;
        if is_dense || self.topology == Topology::Chain {
            // Short edges first, so that a chain keeps its long paths.
            let forward = (shortest..nodes).flat_map(|gap| (gap..nodes).map(move |to| [to - gap, to]));
            let pairs = forward.flat_map(|[from, to]| {
                [[from, to], [to, from]].into_iter().take(1 + usize::from(both_ways && from != to))
            });
            let wanted = if self.topology == Topology::Chain { self.edges } else { usize::MAX };
            let mut free: Vec<_> = pairs.filter(|pair| !taken.contains(pair)).take(wanted).collect();
            if self.topology != Topology::Chain {
                random.shuffle(&mut free);
            }
            edges.extend(free.into_iter().take(self.edges - edges.len()));
        }
        while edges.len() < self.edges {
            if is_dense || nodes <= shortest {
                return None;
            }
            let [from, to] = [random.index(nodes), random.index(nodes)];
            let edge = if both_ways || from < to { [from, to] } else { [to, from] };
            if (from != to || !no_loops) && (!no_repeats || taken.insert(edge)) {
                edges.push(edge);
            }
        }
        Some(())
    }
}
