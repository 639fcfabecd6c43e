//! Trees and graphs: reading them from values, and checking their shape without recursion.

use std::collections::VecDeque;

use super::rule::{GraphOptions, TreeShape};
use crate::model::{Type, Value};

/// A binary tree whose nodes are numbered from 0.
#[derive(Debug, Clone, Default)]
pub struct Tree {
    /// Whether it stands for an n-ary tree, with each node's first child on its left and next sibling on its right.
    pub is_nary: bool,
    pub root: Option<usize>,
    pub values: Vec<i64>,
    pub children: Vec<[Option<usize>; 2]>,
}

impl Tree {
    /// Reads the level-order form. Parents get lower numbers than their children.
    pub fn read(ty: &Type, slots: &[Value]) -> Self {
        let mut tree = Self { is_nary: *ty == Type::NaryNode, ..Self::default() };
        for (slot, value) in slots.iter().enumerate() {
            let Some(value) = value.as_int() else { continue };
            let count = tree.values.len();
            let place = match slot.checked_sub(1) {
                Some(before) if tree.is_nary && slots[before] != Value::Null => Some((count - 1, 1)),
                // The nulls so far have ended the root's level and the children of the nodes before the parent.
                Some(before) if tree.is_nary => Some((before - count, 0)),
                before => before.map(|place| (place / 2, place % 2)),
            };
            match place {
                None => tree.root = Some(count),
                Some((other, side)) if other < count => tree.children[other][side] = Some(count),
                Some(_) => break,
            }
            tree.values.push(value);
            tree.children.push([None; 2]);
        }
        tree
    }

    /// The level-order form of what can be reached from the root.
    pub fn write(&self) -> Value {
        let (mut slots, mut queue) = (Vec::new(), VecDeque::from([self.root]));
        while let Some(node) = queue.pop_front() {
            slots.push(node.map_or(Value::Null, |node| Value::Int(self.values[node])));
            let Some([left, right]) = node.map(|node| self.children[node]) else { continue };
            queue.push_back(left);
            match self.is_nary {
                true => queue.push_front(right.filter(|_| node != self.root)),
                false => queue.push_back(right),
            }
        }
        while slots.pop_if(|slot| *slot == Value::Null).is_some() {}
        Value::List(slots)
    }

    /// The number of nodes on the longest way down.
    pub fn height(&self) -> usize {
        let (mut height, mut pending) = (0, Vec::from_iter(self.root.map(|root| (root, 1))));
        while let Some((node, depth)) = pending.pop() {
            height = height.max(depth);
            let below = self.children[node].into_iter().zip([depth + 1, depth + usize::from(!self.is_nary)]);
            pending.extend(below.filter_map(|(child, depth)| Some((child?, depth))));
        }
        height
    }

    /// How the tree falls short of `shape`, to follow its name.
    pub fn flaw(&self, shape: TreeShape) -> Option<String> {
        let nodes = self.values.len();
        let lacks_child = |node: &usize| match shape {
            TreeShape::Full => self.children[*node][0].is_some() != self.children[*node][1].is_some(),
            _ => (0..2).any(|side| 2 * node + 1 + side < nodes && self.children[*node][side].is_none()),
        };
        if shape == TreeShape::Search {
            let values = self.in_order();
            let pair = values.windows(2).find(|pair| pair[0] >= pair[1])?;
            return Some(format!("has {} to the left of {}", pair[0], pair[1]));
        }
        (0..nodes)
            .find(lacks_child)
            .map(|node| format!("lacks a child below the value {}", self.values[node]))
    }

    fn in_order(&self) -> Vec<i64> {
        let (mut values, mut above, mut next) = (Vec::new(), Vec::new(), self.root);
        loop {
            while let Some(node) = next {
                above.push(node);
                next = self.children[node][0];
            }
            let Some(node) = above.pop() else { return values };
            values.push(self.values[node]);
            next = self.children[node][1];
        }
    }
}

/// Disjoint sets of nodes, each led by its lowest.
pub struct Components(Vec<usize>);

impl Components {
    pub fn new(nodes: usize) -> Self {
        Self((0..nodes).collect())
    }

    pub fn leader(&mut self, mut node: usize) -> usize {
        while self.0[node] != node {
            self.0[node] = self.0[self.0[node]];
            node = self.0[node];
        }
        node
    }

    /// Joins two sets, and says whether they were apart.
    pub fn join(&mut self, left: usize, right: usize) -> bool {
        let (left, right) = (self.leader(left), self.leader(right));
        self.0[left.max(right)] = left.min(right);
        left != right
    }
}

/// The first two numbers of an edge's row.
pub fn ends(row: &Value) -> Option<[i64; 2]> {
    let row = row.as_list()?;
    Some([row.first()?.as_int()?, row.get(1)?.as_int()?])
}

/// How `rows` fall short of being such a graph on `nodes` nodes, to follow the array's name.
pub fn graph_flaw(rows: &[Value], nodes: i128, base: i64, options: GraphOptions) -> Option<String> {
    let mut edges: Vec<_> =
        if options.adjacency { listed_edges(rows, base) } else { rows.iter().filter_map(ends).collect() };
    if options.adjacency && !options.directed {
        edges.sort_unstable();
        let count = |edge: [i64; 2]| {
            edges.partition_point(|other| *other <= edge) - edges.partition_point(|other| *other < edge)
        };
        if let Some([from, to]) = edges.iter().find(|&&[from, to]| count([from, to]) > count([to, from])) {
            return Some(format!("has an edge from {from} to {to} and none back"));
        }
        edges.retain(|[from, to]| from <= to);
    }
    if let Some([node, _]) = edges.iter().find(|[from, to]| from == to && options.no_loops) {
        return Some(format!("has a self-loop at node {node}"));
    }
    if options.no_repeats {
        let mut keys: Vec<_> = edges.iter().map(|&edge| options.key(edge)).collect();
        keys.sort_unstable();
        if let Some([[from, to], _]) = keys.windows(2).find(|pair| pair[0] == pair[1]) {
            return Some(format!("repeats the edge [{from},{to}]"));
        }
    }
    if !options.connected && !options.acyclic {
        return None;
    }
    // There may be far more nodes than edges, so only those with an edge are numbered.
    let mut labels = edges.concat();
    labels.sort_unstable();
    labels.dedup();
    let number = |label| labels.partition_point(|&lower| lower < label);
    let numbered: Vec<_> = edges.iter().map(|edge| edge.map(number)).collect();
    let mut components = Components::new(labels.len());
    let joins = numbered.iter().filter(|[from, to]| components.join(*from, *to)).count();
    let has_cycle =
        || if options.directed { has_directed_cycle(labels.len(), &numbered) } else { joins < edges.len() };
    if options.acyclic && has_cycle() {
        return Some("has a cycle".to_owned());
    }
    if options.connected && (joins as i128) < nodes - 1 {
        return Some("is not connected".to_owned());
    }
    let mut has_parent = vec![false; labels.len()];
    let is_misdirected =
        |&[_, to]: &[usize; 2]| labels[to] == base || std::mem::replace(&mut has_parent[to], true);
    (options.tree && options.directed && numbered.iter().any(is_misdirected))
        .then(|| format!("has an edge that does not lead away from node {base}"))
}

/// An edge for each neighbour in adjacency lists.
fn listed_edges(rows: &[Value], base: i64) -> Vec<[i64; 2]> {
    let lists = rows.iter().filter_map(Value::as_list).zip(base..);
    lists.flat_map(|(list, from)| list.iter().filter_map(move |to| Some([from, to.as_int()?]))).collect()
}

/// Two of the intervals in `rows` that overlap, to follow the array's name.
pub fn intervals_flaw(rows: &[Value], may_touch: bool) -> Option<String> {
    let mut intervals: Vec<_> = rows.iter().filter_map(ends).collect();
    intervals.sort_unstable();
    let pair = intervals
        .windows(2)
        .find(|pair| pair[0][1] > pair[1][0] || pair[0][1] == pair[1][0] && !may_touch)?;
    Some(format!("has both [{},{}] and [{},{}]", pair[0][0], pair[0][1], pair[1][0], pair[1][1]))
}

fn has_directed_cycle(nodes: usize, edges: &[[usize; 2]]) -> bool {
    let (mut targets, mut incoming) = (vec![Vec::new(); nodes], vec![0_usize; nodes]);
    for &[from, to] in edges {
        targets[from].push(to);
        incoming[to] += 1;
    }
    let mut ready: Vec<_> = (0..nodes).filter(|&node| incoming[node] == 0).collect();
    while let Some(node) = ready.pop() {
        for &target in &targets[node] {
            incoming[target] -= 1;
            if incoming[target] == 0 {
                ready.push(target);
            }
        }
    }
    incoming.iter().any(|&waiting| waiting > 0)
}

/// How `parents` fall short of being a tree rooted at the first node, to follow the array's name.
pub fn parents_flaw(parents: &[Value], base: i64) -> Option<String> {
    if parents.first() != Some(&Value::Int(-1)) {
        return Some("does not start with -1 for the root".to_owned());
    }
    let mut components = Components::new(parents.len());
    (1..parents.len()).find_map(|node| {
        let parent =
            parents[node].as_int().and_then(|parent| usize::try_from(parent.checked_sub(base)?).ok());
        match parent.filter(|&parent| parent < parents.len()) {
            None => Some(format!("names no node at position {node}")),
            Some(parent) => (!components.join(node, parent)).then(|| "has a cycle".to_owned()),
        }
    })
}
