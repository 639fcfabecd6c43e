//! Steps that remove a run of items, from arrays that belong together at once.

use std::collections::BTreeSet;
use std::ops::Range;

use super::current::{Candidates, Current, Place, gather, map_ints};
use crate::inputs::constraint::Level;
use crate::model::{Input, Type, Value};

/// How many runs of one array are tried, and how many inner arrays are cut on their own.
const MAX_RUNS: usize = 256;
const MAX_INNER: usize = 200;

/// What becomes of the numbers in arrays when a run is removed.
#[derive(Clone, Copy, PartialEq)]
enum Numbers {
    Stay,
    /// They are positions, and keep pointing at the same items.
    Follow,
    /// They are a permutation, and close the gaps that the run leaves.
    CloseUp,
}

/// Runs within `length` items: all of them, the halves, the quarters and so on, each from the end.
pub fn runs(length: usize) -> impl Iterator<Item = Range<usize>> {
    let widths = std::iter::successors(Some(length).filter(|&length| length > 0), |&width| {
        (width > 1).then(|| width.div_ceil(2))
    });
    let runs = widths.flat_map(move |width| {
        // Short arrays lose neighbours at any offset, since a pair such as "()" may only go together.
        let stride = if length <= 24 { 1 } else { width };
        (width..=length)
            .rev()
            .step_by(stride)
            .map(move |end| end - width..end)
            .chain((!length.is_multiple_of(stride)).then_some(0..width))
    });
    // Where few runs of a long array can be tried, its ends are still trimmed to the item.
    let trims = (0..length.max(1).ilog2())
        .rev()
        .flat_map(move |digits| [length - (1 << digits)..length, 0..1 << digits]);
    runs.take(MAX_RUNS.min(2_000_000 / length.max(1)).max(8)).chain(trims)
}

pub fn removals<'s>(current: &'s Current) -> Candidates<'s> {
    let inner = current
        .nested(MAX_INNER)
        .into_iter()
        .filter(|place| !place.steps.is_empty() && is_cuttable(&place.ty));
    let inner = inner.flat_map(move |place| {
        runs(length(current.at(&place), 0))
            .map(move |run| current.edited(None, |input| place.edit(input, |value| remove(value, 0, &run))))
    });
    if current.constraints.is_class() {
        let calls =
            runs(length(&current.input[0], 0).saturating_sub(1)).map(|run| run.start + 1..run.end + 1);
        let without = move |run| {
            current.edited(None, |input| input.iter_mut().for_each(|column| remove(column, 0, &run)))
        };
        return Box::new(calls.map(without).chain(inner));
    }
    let together = groups(current).into_iter().flat_map(move |levels| {
        let (root, depth) = levels[0];
        runs(length(&current.input[root], depth)).flat_map(move |run| variants(current, levels.clone(), run))
    });
    Box::new(together.chain(inner))
}

fn is_cuttable(ty: &Type) -> bool {
    matches!(ty, Type::Array(_) | Type::String | Type::ListNode | Type::RandomNode)
}

/// The sets of levels to cut together: those that must be equally long, then those that happen to be.
fn groups(current: &Current) -> Vec<Vec<Level>> {
    let of_place = |place: &Place| {
        let types = std::iter::successors(Some(&place.ty), |ty| ty.item());
        (0..types.take_while(|ty| is_cuttable(ty)).count())
            .map(|depth| (place.root, depth))
            .collect::<Vec<_>>()
    };
    let levels: Vec<_> = current.places.iter().flat_map(of_place).collect();
    let length_at = |&(root, depth): &Level| length(&current.input[root], depth);
    let tied = levels.iter().map(|&level| current.constraints.levels_tied_to(level));
    let alike = levels
        .iter()
        .map(|level| levels.iter().copied().filter(|other| length_at(other) == length_at(level)).collect());
    let mut groups = Vec::new();
    for mut group in tied.chain(alike) {
        group.retain(|level| levels.contains(level));
        group.sort_unstable();
        if !groups.contains(&group) {
            groups.push(group);
        }
    }
    groups
}

/// The input without a run, with its numbers as they are and as positions that follow the cut.
fn variants<'s>(
    current: &'s Current,
    levels: Vec<Level>,
    run: Range<usize>,
) -> impl Iterator<Item = Input> + 's {
    let old_length = length(&current.input[levels[0].0], levels[0].1) as i64;
    let (start, end) = (run.start as i64, run.end as i64);
    let follow = move |number: i64| {
        if (start..=old_length).contains(&number) { start.max(number - (end - start)) } else { number }
    };
    let has_scalars =
        current.input.iter().any(|value| value.as_int().is_some_and(|number| follow(number) != number));
    let is_position =
        move |value: &Value| value.as_int().is_none_or(|number| (-1..=old_length).contains(&number));
    let has_positions = current.input.iter().filter_map(Value::as_list).any(|items| {
        items.iter().all(|item| {
            is_position(item) && item.as_list().is_none_or(|row| row.iter().take(2).all(is_position))
        })
    });
    let cut_items = current.input[levels[0].0].as_list().unwrap_or_default();
    let first = cut_items.iter().filter_map(Value::as_int).min().unwrap_or(0).clamp(0, 1);
    let wanted = [
        (true, Numbers::Stay, false),
        (has_scalars, Numbers::Stay, true),
        (has_positions, Numbers::Follow, true),
        (has_positions, Numbers::CloseUp, false),
        (has_positions && has_scalars, Numbers::CloseUp, true),
    ];
    wanted.into_iter().filter(|(is_wanted, ..)| *is_wanted).map(move |(_, items, scalars_move)| {
        current.edited(None, |input| {
            levels.iter().for_each(|&(root, depth)| remove(&mut input[root], depth, &run));
            let mut left = BTreeSet::new();
            if items == Numbers::CloseUp {
                levels.iter().for_each(|&(root, _)| gather(&input[root], &mut left, &mut BTreeSet::new()));
            }
            let left = Vec::from_iter(left);
            let change = |number: i64| match items {
                Numbers::CloseUp => {
                    left.partition_point(|&other| other <= number).saturating_sub(1) as i64 + first
                }
                _ => follow(number),
            };
            let moves = |value: &&mut Value| {
                if value.as_int().is_some() { scalars_move } else { items != Numbers::Stay }
            };
            input.iter_mut().filter(moves).for_each(|value| map_ints(value, &change));
        })
    })
}

/// The greatest length among the arrays `depth` indices into `value`.
pub fn length(value: &Value, depth: usize) -> usize {
    match value {
        Value::List(rows) if depth > 0 => rows.iter().map(|row| length(row, depth - 1)).max().unwrap_or(0),
        Value::List(items) => items.len(),
        Value::Str(text) => text.chars().count(),
        _ => 0,
    }
}

fn remove(value: &mut Value, depth: usize, run: &Range<usize>) {
    match value {
        Value::List(rows) if depth > 0 => rows.iter_mut().for_each(|row| remove(row, depth - 1, run)),
        Value::List(items) => drop(items.drain(run.start.min(items.len())..run.end.min(items.len()))),
        Value::Str(text) => {
            *text = text.chars().enumerate().filter(|(at, _)| !run.contains(at)).map(|(_, c)| c).collect()
        }
        _ => {}
    }
}
