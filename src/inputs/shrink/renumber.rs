//! Steps that give values new, smaller names and keep how they relate: ranks for numbers, and merged nodes for graphs.

use std::collections::BTreeSet;
use std::ops::Range;

use super::current::{Candidates, Current, Place, gather, map_ints};
use super::cut::runs;
use crate::inputs::constraint::rule::{Form, Graph};
use crate::inputs::constraint::structure::{Components, ends};
use crate::inputs::constraint::{Frame, Val};
use crate::model::{Input, Value};

/// A graph with more nodes than this is not contracted, which would take memory for each.
const MAX_NODES: i128 = 2_000_000;

/// Replaces numbers by their ranks, which keeps their order and their signs.
pub fn rankings<'s>(current: &'s Current) -> Candidates<'s> {
    let all: Vec<_> = current.places.iter().collect();
    let arrays: Vec<_> = all.iter().copied().filter(|place| current.at(place).as_list().is_some()).collect();
    let each = arrays.clone().into_iter().take(8).map(|place| vec![place]);
    let sets = [all, arrays].into_iter().chain(each);
    Box::new(
        sets.flat_map(move |places| [0, 1].into_iter().map(move |first| ranked(current, &places, first))),
    )
}

fn ranked(current: &Current, places: &[&Place], first: i64) -> Input {
    let mut numbers = BTreeSet::new();
    places.iter().for_each(|place| gather(current.at(place), &mut numbers, &mut BTreeSet::new()));
    let numbers = Vec::from_iter(numbers);
    let below = |number: i64| numbers.partition_point(|&other| other < number) as i64;
    let rank = |number: i64| below(number) - below(0) + if number < 0 { 0 } else { first };
    current.edited(None, |input| {
        places.iter().for_each(|place| place.edit(input, |value| map_ints(value, &rank)))
    })
}

/// Merges nodes along a run of edges, which keeps a tree a tree and a connected graph connected.
pub fn contractions<'s>(current: &'s Current) -> Candidates<'s> {
    let mut forms: Vec<_> = current
        .constraints
        .rules(None)
        .map(|rule| &rule.form)
        .filter(|_| !current.constraints.is_class())
        .collect();
    forms.retain(|form| matches!(form, Form::Graph(_) | Form::Parents { .. }));
    forms.dedup();
    Box::new(forms.into_iter().flat_map(move |form| -> Candidates<'s> {
        let rows = |root: usize| current.input[root].as_list().unwrap_or_default();
        match form {
            Form::Graph(graph) if graph.options.adjacency => {
                Box::new(runs(rows(graph.root).len()).map(move |run| without_nodes(current, graph, run)))
            }
            Form::Graph(graph) => {
                let runs = std::iter::once(0..0).chain(runs(rows(graph.root).len()));
                Box::new(runs.filter_map(move |run| contract_graph(current, graph, run)))
            }
            &Form::Parents { root, base } => {
                let runs = runs(rows(root).len().saturating_sub(1)).map(|run| run.start + 1..run.end + 1);
                Box::new(runs.filter_map(move |run| contract_parents(current, root, base, run)))
            }
            _ => Box::new(std::iter::empty()),
        }
    }))
}

/// New numbers for the nodes that are left, in their old order.
struct Renumbering {
    base: i64,
    numbers: Vec<i64>,
    is_kept: Vec<bool>,
}

impl Renumbering {
    fn new(base: i64, leaders: &[usize], is_wanted: impl Fn(usize) -> bool) -> Self {
        let is_kept: Vec<_> =
            (0..leaders.len()).map(|node| leaders[node] == node && is_wanted(node)).collect();
        let mut next = base;
        let own: Vec<_> = is_kept.iter().map(|&kept| (next, next += i64::from(kept)).0).collect();
        Self { base, numbers: leaders.iter().map(|&leader| own[leader]).collect(), is_kept }
    }

    fn of(&self, label: i64) -> i64 {
        let node = label.checked_sub(self.base).and_then(|node| usize::try_from(node).ok());
        node.and_then(|node| self.numbers.get(node)).copied().unwrap_or(label)
    }

    /// Renumbers the scalars that count or name nodes, and cuts the arrays that have an item a node.
    fn apply(&self, input: &mut [Value], except: usize) {
        let (old, new) = (self.is_kept.len(), self.is_kept.iter().filter(|&&kept| kept).count());
        let mut is_counted = false;
        for (_, value) in input.iter_mut().enumerate().filter(|(root, _)| *root != except) {
            let mut kept = self.is_kept.iter();
            match value {
                Value::Int(count) if *count == old as i64 && !is_counted => {
                    (*count, is_counted) = (new as i64, true)
                }
                Value::Int(label) => *label = self.of(*label),
                Value::List(items) if items.len() == old => items.retain(|_| kept.next() == Some(&true)),
                Value::Str(text) if text.len() == old => text.retain(|_| kept.next() == Some(&true)),
                _ => {}
            }
        }
    }
}

/// An empty run only drops the nodes that nothing names.
fn contract_graph(current: &Current, graph: &Graph, run: Range<usize>) -> Option<Input> {
    let Val::Int(nodes @ 0..MAX_NODES) = Frame::of(current.input).value(&graph.nodes, &Default::default())
    else {
        return None;
    };
    let (nodes, rows) = (nodes as usize, current.input[graph.root].as_list()?);
    let node = |label: i64| usize::try_from(label.checked_sub(graph.base)?).ok().filter(|&node| node < nodes);
    let edges: Vec<_> = rows
        .iter()
        .map(|row| ends(row).and_then(|[from, to]| Some([node(from)?, node(to)?])))
        .collect::<Option<_>>()?;
    let mut components = Components::new(nodes);
    edges[run.clone()].iter().for_each(|&[from, to]| _ = components.join(from, to));
    let leaders: Vec<_> = (0..nodes).map(|node| components.leader(node)).collect();
    let mut is_named = vec![!run.is_empty(); nodes];
    let scalars = current.input.iter().filter_map(|value| node(value.as_int()?));
    edges.iter().flatten().copied().chain(scalars).for_each(|node| is_named[node] = true);
    let renumbering =
        Renumbering::new(graph.base, &leaders, |node| node == 0 || node + 1 == nodes || is_named[node]);

    let mut seen = BTreeSet::new();
    let kept = rows.iter().filter_map(|row| {
        let old = ends(row)?;
        let [from, to] = old.map(|label| renumbering.of(label));
        let key = graph.options.key([from, to]);
        let is_kept = (from != to || old[0] == old[1]) && (seen.insert(key) || !graph.options.no_repeats);
        is_kept.then_some(Value::List([&[Value::Int(from), Value::Int(to)], &row.as_list()?[2..]].concat()))
    });
    let kept = Value::List(kept.collect());
    Some(current.edited(None, |input| {
        renumbering.apply(input, graph.root);
        input[graph.root] = kept;
    }))
}

/// Removes a run of nodes from adjacency lists, with the edges that lead to them.
fn without_nodes(current: &Current, graph: &Graph, run: Range<usize>) -> Input {
    let lists = current.input[graph.root].as_list().unwrap_or_default();
    let renumbering =
        Renumbering::new(graph.base, &Vec::from_iter(0..lists.len()), |node| !run.contains(&node));
    let removed = run.start as i64 + graph.base..run.end as i64 + graph.base;
    let kept = lists[..run.start].iter().chain(&lists[run.end..]).filter_map(Value::as_list).map(|list| {
        let neighbours = list.iter().filter_map(Value::as_int).filter(|label| !removed.contains(label));
        Value::List(neighbours.map(|label| Value::Int(renumbering.of(label))).collect())
    });
    current.edited(None, |input| {
        renumbering.apply(input, graph.root);
        input[graph.root] = Value::List(kept.collect());
    })
}

/// Removes a run of nodes, and gives their children to the nearest ancestor that is left.
fn contract_parents(current: &Current, root: usize, base: i64, run: Range<usize>) -> Option<Input> {
    let parents = current.input[root].as_list()?;
    let parent = |node: usize| {
        usize::try_from(parents[node].as_int()?.checked_sub(base)?).ok().filter(|&node| node < parents.len())
    };
    let mut components = Components::new(parents.len());
    for node in run.clone() {
        components.join(node, parent(node)?);
    }
    let mut survivors = vec![0; parents.len()];
    (0..parents.len())
        .filter(|node| !run.contains(node))
        .for_each(|node| survivors[components.leader(node)] = node);
    let leaders: Vec<_> = (0..parents.len()).map(|node| survivors[components.leader(node)]).collect();
    let renumbering = Renumbering::new(base, &leaders, |_| true);
    let mut kept = Value::List([&parents[..run.start], &parents[run.end..]].concat());
    map_ints(&mut kept, &|label| renumbering.of(label));
    Some(current.edited(None, |input| {
        renumbering.apply(input, root);
        input[root] = kept;
    }))
}
