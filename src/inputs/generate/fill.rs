//! Fills the table of one root: proposes all the values of a level in one style, then settles each in its place.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use super::model::{Layout, Reach, Structure};
use super::pattern::{Filler, Pattern, spread};
use super::predicate::Id;
use super::sample::Sampler;
use super::span::Span;
use super::style::Topology;
use super::topology::GraphPlan;
use crate::inputs::constraint::rule::GraphOptions;

/// An array of a fixed length up to this is a point, whose items are chosen as scalars are.
const LONGEST_POINT: i128 = 4;

impl Sampler<'_, '_> {
    pub fn fill(&mut self, root: usize) -> Option<()> {
        let layout = &self.draft.model.layouts[root];
        let varies = self.style.may_vary && !self.draft.tables.is_empty() && self.random.one_in(2);
        let pattern = if varies { Pattern::random(self.random) } else { self.style.pattern };
        let filler = Filler { pattern, window: self.style.window, seed: self.random.bits() };
        self.draft.start_table(root);
        if let Some(Structure::Adjacency { base, options }) = layout.structure {
            return self.fill_adjacency(root, base, options);
        }
        for &length in &layout.lengths[1..] {
            self.fill_lengths(root, length)?;
        }

        let rows = self.draft.tables[root].rows();
        let mut proposals = vec![0; self.draft.tables[root].entries()];
        for id in layout.items() {
            self.propose(layout, id, &filler, &rows, &mut proposals)?;
        }
        self.propose_structure(layout, &rows, &mut proposals)?;
        for id in layout.items().filter(|&id| self.draft.model.totals.iter().any(|total| total.of == id)) {
            let entries = self.draft.entries_of(id);
            let mut values: Vec<_> = entries.iter().map(|&entry| proposals[entry]).collect();
            self.fit_totals(id, &mut values);
            entries.into_iter().zip(values).for_each(|(entry, value)| proposals[entry] = value);
        }
        self.place(root, &filler, &rows, &proposals)
    }

    fn fill_lengths(&mut self, root: usize, id: Id) -> Option<()> {
        let (model, count) = (self.draft.model, self.draft.tables[root].entries());
        let (layout, pool) = (&model.layouts[root], model.pool(id, self.draft.spans[id]));
        (count == 0 || pool.count > 0).then_some(())?;
        let mut lengths: Vec<_> = (0..count).map(|_| pool.at(self.random.below(pool.count))).collect();
        if layout.distinct_rows.is_some() && layout.lengths.last() == Some(&id) && pool.count > 1 {
            // There are only so many different short rows.
            let mut room = BTreeMap::new();
            for length in &mut lengths {
                let fits = (pool.rank(*length)..pool.count)
                    .chain(0..pool.count)
                    .map(|rank| pool.at(rank))
                    .find(|&length| {
                        let variety = || model.row_variety(layout, &self.draft.spans, length as usize);
                        let left = room.entry(length).or_insert_with(variety);
                        *left -= 1;
                        *left >= 0
                    });
                *length = fits?;
            }
        }
        self.fit_totals(id, &mut lengths);
        let filler = Filler { pattern: Pattern::Uniform, window: None, seed: 0 };
        self.draft.tables[root].ends.push(Vec::with_capacity(count));
        for (entry, length) in lengths.into_iter().enumerate() {
            let length = self.settle(id, &filler, entry..count, length)?;
            self.draft.tables[root].push_length(length);
        }
        Some(())
    }

    /// Proposes the values of quantity `id`. That of every item comes first, and its columns overwrite theirs.
    fn propose(
        &mut self,
        layout: &Layout,
        id: Id,
        filler: &Filler,
        rows: &[Range<usize>],
        proposals: &mut [i128],
    ) -> Option<()> {
        let (model, span) = (self.draft.model, self.draft.spans[id]);
        let (quantity, every) = (&model.quantities[id], &model.quantities[layout.item]);
        let entries = self.draft.entries_of(id);
        let is_series = every.distinct.is_some() || every.order.is_some();
        let is_round = filler.window.is_some() && quantity.distinct.is_none();
        let pool = if is_round { model.round_pool(id, span) } else { model.pool(id, span) };
        let is_bounded = span.bounds() == (true, true) && (model.is_used(id) || is_series);
        // A series is laid out whole, and settling holds its items to their columns.
        if entries.is_empty() || !is_bounded || id != layout.item && is_series && model.is_used(layout.item) {
            return Some(());
        }
        (pool.count > 0).then_some(())?;

        let is_point = matches!(layout.lengths[..], [length] if model.spans[length].is_point() && model.spans[length].high <= LONGEST_POINT);
        let mut ranks: Vec<_> = if is_point && layout.is_numeric() {
            entries.iter().map(|_| pool.rank(self.placement(&pool))).collect()
        } else {
            entries.iter().map(|&entry| filler.rank(self.random, &pool, entry, proposals.len())).collect()
        };
        let whole = 0..ranks.len();
        let groups = |reach| {
            if reach == Reach::Row && id == layout.item { rows } else { std::slice::from_ref(&whole) }
        };
        for group in quantity.distinct.into_iter().flat_map(groups) {
            spread(self.random, &mut ranks[group.clone()], pool.count);
        }
        if let Some((order, reach)) = quantity.order {
            groups(reach).iter().for_each(|group| order.sort(&mut ranks[group.clone()]));
        }
        entries.into_iter().zip(ranks).for_each(|(entry, rank)| proposals[entry] = pool.at(rank));
        Some(())
    }

    fn hides_construction(&mut self) -> bool {
        // A chain that starts at the first node is the one that makes a search from there go deepest.
        if self.style.may_vary {
            !self.random.one_in(3)
        } else {
            self.style.topology == Topology::Random || self.style.turn > 5
        }
    }

    /// Builds a simple graph, which suits whatever else is said of loops and repeats, and lists its neighbours.
    fn fill_adjacency(&mut self, root: usize, base: i64, options: GraphOptions) -> Option<()> {
        let (model, nodes) = (self.draft.model, self.draft.tables[root].entries());
        let (layout, ends) = (&model.layouts[root], 2 - usize::from(options.directed));
        let pairs =
            nodes * nodes.saturating_sub(1) / if options.directed && !options.acyclic { 1 } else { 2 };
        let most = if options.acyclic && (options.tree || !options.directed) {
            nodes.saturating_sub(1)
        } else {
            pairs
        };
        let most = most.min((model.cells(layout, &self.draft.spans) as usize - 1 - nodes) / ends);
        let least = if options.connected { nodes.saturating_sub(1) } else { 0 };
        let edges = match self.style.turn % 4 {
            0 => self.random.index(most + 1),
            1 => most,
            2 => nodes.saturating_sub(1),
            _ => self.random.index(2 * nodes),
        };
        let options = GraphOptions { no_loops: true, no_repeats: true, ..options };
        let (topology, shuffle) = (self.style.topology, self.hides_construction());
        let plan = GraphPlan {
            nodes: nodes as i128,
            edges: edges.min(most).max(least),
            options,
            topology,
            ascending: None,
            shuffle,
        };
        let mut lists = vec![Vec::new(); nodes];
        for [from, to] in plan.build(self.random)? {
            [[from, to], [to, from]][..ends]
                .iter()
                .for_each(|&[from, to]| lists[from as usize].push(to as i64 + base));
        }
        let table = &mut self.draft.tables[root];
        table.ends.push(Vec::new());
        for mut list in lists {
            if let Some((order, _)) = model.quantities[layout.item].order {
                order.sort(&mut list);
            }
            table.push_length(list.len() as i128);
            table.items.append(&mut list);
        }
        Some(())
    }

    fn propose_structure(
        &mut self,
        layout: &Layout,
        rows: &[Range<usize>],
        proposals: &mut [i128],
    ) -> Option<()> {
        let topology = self.style.topology;
        let shuffle = self.hides_construction();
        match layout.structure {
            Some(Structure::Graph { nodes, base, options, ascending }) => {
                let nodes = self.draft.spans[nodes].low;
                let edges = GraphPlan { nodes, edges: rows.len(), options, topology, ascending, shuffle }
                    .build(self.random)?;
                for (row, edge) in rows.iter().zip(edges) {
                    proposals[row.clone()]
                        .iter_mut()
                        .zip(edge)
                        .for_each(|(end, node)| *end = node + i128::from(base));
                }
            }
            Some(Structure::Parents { base }) => {
                let shuffle = shuffle && self.draft.model.quantities[layout.item].locals.is_empty();
                let parents = topology.parents(self.random, proposals.len(), base, shuffle);
                proposals.iter_mut().zip(parents).for_each(|(proposal, parent)| *proposal = parent.into());
            }
            Some(Structure::Intervals { gaps }) => {
                let mut ends: Vec<_> =
                    rows.iter().map(|row| [proposals[row.start], proposals[row.start + 1]]).collect();
                self.separate(layout, &mut ends, gaps)?;
                rows.iter()
                    .zip(ends)
                    .for_each(|(row, ends)| proposals[row.start..][..2].copy_from_slice(&ends));
            }
            _ => {}
        }
        Some(())
    }

    fn place(
        &mut self,
        root: usize,
        filler: &Filler,
        rows: &[Range<usize>],
        proposals: &[i128],
    ) -> Option<()> {
        let layout = &self.draft.model.layouts[root];
        let mut seen = HashSet::new();
        // A repeated row is moved ever further until it is new. The next one starts from nearly as far.
        let (mut digits, mut tries_left) = (0, 40 * rows.len() + 200);
        for row in rows {
            let mut reach = 0;
            loop {
                for entry in row.clone() {
                    let id = layout.at_column(entry - row.start);
                    let wanted =
                        if reach == 0 { proposals[entry] } else { self.near(id, proposals[entry], reach)? };
                    let item = self.settle(id, filler, entry..proposals.len(), wanted)?;
                    self.draft.tables[root].items.push(item as i64);
                }
                self.arrange(root, row, filler.seed)?;
                let items = &mut self.draft.tables[root].items;
                let key = |fields: usize| items[row.start..row.start + fields.min(row.len())].to_vec();
                if layout.distinct_rows.is_none_or(|fields| seen.insert(key(fields))) {
                    break;
                }
                items.truncate(row.start);
                self.discarded += row.len();
                tries_left = tries_left.checked_sub(1)?;
                digits = if reach == 0 { (digits - 1).max(1) } else { (digits + 1).min(64) };
                reach = 1 << digits;
            }
        }
        Some(())
    }

    /// One of the `width` values of `id` around `value`.
    fn near(&mut self, id: Id, value: i128, width: i128) -> Option<i128> {
        let pool = Some(self.draft.model.pool(id, self.draft.spans[id])).filter(|pool| pool.count > 0)?;
        let window = pool.window(pool.rank(value), width);
        Some(window.at(self.random.below(window.count)))
    }

    /// `wanted`, or another value if the entries before do not allow it at the first of the entries `left`.
    fn settle(&mut self, id: Id, filler: &Filler, left: Range<usize>, wanted: i128) -> Option<i128> {
        let (model, entry) = (self.draft.model, left.start);
        let (quantity, span) = (&model.quantities[id], self.draft.spans[id]);
        let wanted = model.snap(id, span, wanted);
        let is_allowed = |value| !self.draft.allowed(id, entry, Span::point(value)).is_empty();
        if span.contains(wanted) && quantity.set.contains(wanted) && is_allowed(wanted) {
            return Some(wanted);
        }
        let pool = Some(model.pool(id, self.draft.allowed(id, entry, span))).filter(|pool| pool.count > 0)?;
        let is_ordered = model.quantities[model.layouts[quantity.root].item].order.is_some();
        (0..24).find_map(|tries| {
            let rank = match tries {
                0 if is_ordered => pool.rank(wanted),
                0 => filler.rank(self.random, &pool, entry, left.end),
                1 => (pool.rank(wanted) + self.random.choose(&[-1, 1])).clamp(0, pool.count - 1),
                22 => 0,
                23 => pool.count - 1,
                _ => self.random.below(pool.count),
            };
            Some(pool.at(rank)).filter(|&value| is_allowed(value))
        })
    }
}
