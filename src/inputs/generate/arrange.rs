//! Gives a row its shape. The row is first filled in the input's style, and keeps as much of that as it can.

use std::collections::HashSet;
use std::ops::{Range, RangeInclusive};

use super::model::{Layout, RowShape};
use super::pattern::{Pattern, move_into, spread};
use super::random::Random;
use super::sample::Sampler;
use super::set::{Pool, Set};
use super::span::Span;
use super::table::Draft;
use super::text::Brackets;
use crate::inputs::constraint::shape::{Shape, counts, take};
use crate::inputs::constraint::structure::Tree;
use crate::inputs::constraint::traversal::Traversal;

impl Draft<'_> {
    /// The row that `shape` relates to the row of `root` at `start`, if that is an earlier one.
    fn other_row(&self, shape: &RowShape, root: usize, start: usize) -> Option<&[i64]> {
        let other = shape.other.filter(|&other| other != root || start > 0)?;
        let table = self.tables.get(other)?;
        table.items.get(table.row(table.ends.len().checked_sub(1)?, 0)?)
    }

    /// What the shapes allow next in the row at `start`, in order. None if they do not narrow the choice.
    pub fn next_items(&self, root: usize, start: usize, length: usize) -> Option<Vec<i64>> {
        let (layout, row) = (&self.model.layouts[root], &self.tables[root].items[start..]);
        let mut items =
            layout.matches.as_ref().map(|matches| matches.next_codes(row, length)).or_else(|| {
                layout.shapes.iter().find_map(|shape| match shape.shape {
                    Shape::Balanced => {
                        let mut brackets = Brackets::new(&self.model.alphabet(layout));
                        row.iter().for_each(|&code| brackets.push(code));
                        Some(brackets.choices(length - row.len() - 1).concat())
                    }
                    Shape::Palindrome => row.get(length - 1 - row.len()).map(|&mirrored| vec![mirrored]),
                    Shape::Anagram | Shape::Subsequence | Shape::Substring if !shape.is_inverse => {
                        let mut left = counts(self.other_row(shape, root, start)?);
                        row.iter().for_each(|&item| _ = take(&mut left, item));
                        Some(left.into_iter().filter(|(_, left)| *left > 0).map(|(item, _)| item).collect())
                    }
                    Shape::Subset if !shape.is_inverse => Some(self.other_row(shape, root, start)?.to_vec()),
                    _ => None,
                })
            })?;
        items.sort_unstable();
        items.dedup();
        Some(items)
    }
}

impl Sampler<'_, '_> {
    /// Shapes the latest row of `root`. `seed` is the same for all its rows.
    pub fn arrange(&mut self, root: usize, place: &Range<usize>, seed: u64) -> Option<()> {
        let (model, start, mut length) = (self.draft.model, place.start, place.len());
        let layout = &model.layouts[root];
        if layout.shapes.is_empty() && layout.matches.is_none() {
            return Some(());
        }
        let is_regular = !self.style.may_vary && self.style.pattern != Pattern::Uniform;
        let turns = if is_regular { 0 } else { [1, 2, 5, 12][(seed >> 16) as usize % 4] };
        let mut row = self.draft.tables[root].items.split_off(start);
        if let Some(matches) = &layout.matches {
            matches.fit(self.random, &mut row, turns)?;
        }
        for shape in &layout.shapes {
            let other = self.draft.other_row(shape, root, start);
            if other.is_none() && shape.other.is_some() {
                continue;
            }
            let (other, random) = (other.unwrap_or_default(), &mut *self.random);
            let pool = model.pool(layout.item, self.draft.spans[layout.item]);
            let is_distinct = model.quantities[layout.item].distinct.is_some();
            match &shape.shape {
                Shape::Pattern(_) => {}
                Shape::Balanced => Brackets::new(&model.alphabet(layout)).fit(random, &mut row, turns)?,
                Shape::Palindrome => row = Shape::Palindrome.repaired(&row, &[]),
                Shape::Rotated => {
                    row.sort_unstable();
                    let by = position(random, 0..=row.len().saturating_sub(1));
                    row.rotate_left(by);
                }
                Shape::Mountain => mountain(random, &mut row, &pool, is_distinct)?,
                Shape::Frequency { usual, exceptions } => {
                    row = repeated(random, &row, &pool, usual, exceptions)?
                }
                Shape::Majority => {
                    let value = *row.get(random.index(row.len()))?;
                    let times = position(random, length / 2 + 1..=length);
                    positions(random, times, length)?.into_iter().for_each(|at| row[at] = value);
                }
                Shape::Preorder => {
                    row.sort_unstable();
                    row = traversed(random, &row, [Traversal::Pre, Traversal::In]);
                }
                Shape::Traversal(orders) => row = traversed(random, other, *orders),
                Shape::Anagram => row = reordered(random, other),
                Shape::Subsequence if shape.is_inverse => {
                    positions(random, other.len(), row.len())?
                        .into_iter()
                        .zip(other)
                        .for_each(|(at, &item)| row[at] = item);
                }
                Shape::Subsequence => {
                    row = positions(random, row.len(), other.len())?.into_iter().map(|at| other[at]).collect()
                }
                Shape::Substring if shape.is_inverse => {
                    let first = position(random, 0..=length.checked_sub(other.len())?);
                    row[first..first + other.len()].copy_from_slice(other);
                }
                Shape::Substring => {
                    row = other[position(random, 0..=other.len().checked_sub(length)?)..][..length].to_vec();
                }
                Shape::Subset if shape.is_inverse => include(random, &mut row, other)?,
                Shape::Subset | Shape::Disjoint => {
                    let others = Set::of(other.iter().map(|&item| Span::point(item.into())));
                    let allowed = if shape.shape == Shape::Subset { others } else { others.complement() };
                    let allowed = allowed.meet(&model.quantities[layout.item].set);
                    let pool = allowed.within(self.draft.spans[layout.item]);
                    if is_distinct && layout.lengths.len() == 1 {
                        // There may be fewer values than the length that was chosen before they were known.
                        length = pool.count.min(length as i128) as usize;
                        row.truncate(length);
                        self.draft.tables[root].ends[0][0] = length;
                    }
                    move_into(random, &mut row, &pool, is_distinct)?;
                }
            }
        }
        if let Some((order, _)) = model.quantities[layout.item].order {
            order.sort(&mut row);
        }
        (row.len() == length).then(|| self.draft.tables[root].items.append(&mut row))
    }

    /// Lays intervals side by side, on the ends that were proposed for them.
    pub fn separate(
        &mut self,
        layout: &Layout,
        ends: &mut [[i128; 2]],
        [within, between]: [i128; 2],
    ) -> Option<()> {
        let [first, last] = [0, 1].map(|column| layout.at_column(column));
        let pool = self.draft.model.pool(first, self.draft.spans[first]);
        let later = self.draft.model.pool(last, self.draft.spans[last]);
        let set = Set::of([Span::new(pool.span().low, later.span().high)])
            .meet(&self.draft.model.quantities[layout.item].set);
        let pool = set.within(Span::ALL);
        let gaps_before = |at: usize| (at as i128 + 1) / 2 * within + at as i128 / 2 * between;
        let ranks = ends.as_flattened_mut();
        let spare = pool.count - gaps_before(ranks.len().saturating_sub(1));
        (spare > 0 || ranks.is_empty()).then_some(())?;
        ranks.sort_unstable();
        for (at, end) in ranks.iter_mut().enumerate() {
            let rank = pool.rank(*end);
            let squeezed = rank - rank * (pool.count - spare) / pool.count;
            *end = pool.at(squeezed.min(spare - 1) + gaps_before(at));
        }
        match self.style.pattern {
            Pattern::Ascending => {}
            Pattern::Descending => ends.reverse(),
            _ => self.random.shuffle(ends),
        }
        Some(())
    }
}

/// A number in `range`, half the time at or beside one of its ends.
fn position(random: &mut Random, range: RangeInclusive<usize>) -> usize {
    let (low, high) = range.into_inner();
    let anywhere = low + random.index(high - low + 1);
    let near_an_end = random.choose(&[low, low + 1, high.saturating_sub(1), high]).clamp(low, high);
    random.choose(&[anywhere, near_an_end])
}

/// `count` positions below `length`, in order: a run, or scattered ones.
fn positions(random: &mut Random, count: usize, length: usize) -> Option<Vec<usize>> {
    let first = position(random, 0..=length.checked_sub(count)?);
    if random.one_in(4) {
        return Some((first..first + count).collect());
    }
    let mut all: Vec<_> = (0..length).collect();
    random.shuffle(&mut all);
    all.truncate(count);
    all.sort_unstable();
    Some(all)
}

/// The values of a random tree in the order `wanted`, where `items` lists them in the order `given`.
fn traversed(random: &mut Random, items: &[i64], [wanted, given]: [Traversal; 2]) -> Vec<i64> {
    let mut tree = Tree { values: items.to_vec(), children: vec![[None; 2]; items.len()], ..Tree::default() };
    let (lean, mut pending) = (random.index(6), vec![(0..items.len(), None::<(usize, usize)>)]);
    while let Some((nodes, place)) = pending.pop() {
        let Some(last) = nodes.clone().last() else { continue };
        let node = match lean {
            0 => nodes.start,
            1 => last,
            2 => nodes.start.midpoint(last),
            3 => position(random, nodes.start..=last),
            _ => nodes.start + random.index(nodes.len()),
        };
        *place.map_or(&mut tree.root, |(parent, side)| &mut tree.children[parent][side]) = Some(node);
        pending.extend([(nodes.start..node, Some((node, 0))), (node + 1..nodes.end, Some((node, 1)))]);
    }
    visited(given, &tree).into_iter().zip(items).for_each(|(node, &item)| tree.values[node] = item);
    visited(wanted, &tree).into_iter().map(|node| tree.values[node]).collect()
}

/// The nodes of `tree` in `order`.
fn visited(order: Traversal, tree: &Tree) -> Vec<usize> {
    let (mut nodes, mut pending) = (Vec::new(), Vec::from_iter(tree.root.map(|root| (root, false))));
    while let Some((node, is_due)) = pending.pop() {
        if is_due {
            nodes.push(node);
            continue;
        }
        let mut steps = tree.children[node].map(|child| child.map(|child| (child, false))).to_vec();
        steps.insert(order as usize, Some((node, true)));
        pending.extend(steps.into_iter().rev().flatten());
    }
    nodes
}

/// The items in another order: shuffled, or close to the order that they had.
fn reordered(random: &mut Random, items: &[i64]) -> Vec<i64> {
    let mut items = items.to_vec();
    let (length, by) = (items.len(), random.index(items.len()));
    match random.index(8) {
        0 => items.reverse(),
        1 => items.rotate_left(by),
        2 if length > 0 => items.swap(by, random.index(length)),
        _ => random.shuffle(&mut items),
    }
    items
}

/// Puts each of `wanted` into `row`, in place of repeats and of other values.
fn include(random: &mut Random, row: &mut [i64], wanted: &[i64]) -> Option<()> {
    let mut missing: HashSet<_> = wanted.iter().copied().collect();
    let mut free: Vec<_> = row.iter_mut().filter(|item| !missing.remove(item)).collect();
    random.shuffle(&mut free);
    wanted
        .iter()
        .filter(|item| missing.remove(item))
        .try_for_each(|&item| free.pop().map(|place| *place = item))
}

fn mountain(random: &mut Random, row: &mut [i64], pool: &Pool, is_distinct: bool) -> Option<()> {
    let (last, longest) = (row.len().checked_sub(1)?, (pool.count - 1).clamp(0, row.len() as i128) as usize);
    let peaks = last.saturating_sub(longest).max(1)..=longest.min(last.checked_sub(1)?);
    let peak = position(random, Some(peaks).filter(|peaks| !peaks.is_empty())?);
    row.swap(peak, (0..=last).max_by_key(|&at| row[at])?);
    let mut ranks: Vec<_> = row.iter().map(|&item| pool.rank(item.into())).collect();
    for side in [0..peak, peak + 1..last + 1] {
        if !is_distinct {
            spread(random, &mut ranks[side.clone()], pool.count - 1);
        }
        ranks[side].sort_unstable();
    }
    ranks[peak + 1..].reverse();
    ranks[peak] = ranks[peak].max(ranks[peak - 1].max(ranks[peak + 1]) + 1).min(pool.count - 1);
    row.iter_mut().zip(ranks).for_each(|(item, rank)| *item = pool.at(rank) as i64);
    Some(())
}

/// A row as long as `row`, of values from it that each occur as often as they must.
fn repeated(
    random: &mut Random,
    row: &[i64],
    pool: &Pool,
    usual: &RangeInclusive<usize>,
    exceptions: &[usize],
) -> Option<Vec<i64>> {
    let mut left = row.len().checked_sub(exceptions.iter().sum())?;
    let variety = pool.count.min(row.len() as i128) as usize;
    let groups =
        left.div_ceil(*usual.end())..=(left / usual.start()).min(variety.checked_sub(exceptions.len())?);
    let groups = position(random, Some(groups).filter(|groups| !groups.is_empty())?);
    let mut times = exceptions.to_vec();
    for later in (0..groups).rev() {
        let (least, most) = (left.saturating_sub(later * usual.end()), left - later * usual.start());
        times.push(position(random, least.max(*usual.start())..=most.min(*usual.end())));
        left -= times.last()?;
    }
    random.shuffle(&mut times);
    let mut values: Vec<_> = (0..times.len()).map(|at| row[at * row.len() / times.len()]).collect();
    move_into(random, &mut values, pool, true)?;
    let grouped = values.into_iter().zip(times).flat_map(|(value, times)| std::iter::repeat_n(value, times));
    Some(reordered(random, &grouped.collect::<Vec<_>>()))
}
