//! Steps that move values towards zero, alone or with those that they are related to.

use std::collections::BTreeSet;

use super::current::{Candidates, Current, Place, gather, map_ints};
use super::cut::runs;
use crate::model::{Input, Type, Value};

/// How many single values, and how many different values, are lowered on their own.
const MAX_ITEMS: usize = 300;
const MAX_VALUES: usize = 24;
/// Up to this many scalars, every pair of them moves together.
const MAX_SCALARS: usize = 10;

/// How far to move a number of magnitude `most`: all the way, then half as far each time.
fn strides(most: u64) -> impl Iterator<Item = i64> {
    std::iter::successors(Some(most.min(i64::MAX as u64) as i64), |stride| Some(stride / 2))
        .take_while(|&stride| stride > 0)
}

fn towards_zero(number: i64, by: i64) -> i64 {
    if number > 0 { (number - by).max(0) } else { (number + by).min(0) }
}

/// Plainer numbers than `number`, the plainest first.
fn plainer_ints(number: i64) -> impl Iterator<Item = i64> {
    let small =
        [0, 1, 2, -1].into_iter().filter(move |small: &i64| small.unsigned_abs() < number.unsigned_abs());
    let lowered =
        strides(number.unsigned_abs()).skip(1).chain([2]).map(move |stride| towards_zero(number, stride));
    // The least int has no opposite among ints.
    small.chain((i64::from(i32::MIN) + 1..0).contains(&number).then(|| -number)).chain(lowered)
}

fn plainer_chars(character: char, others: &BTreeSet<char>) -> BTreeSet<char> {
    let usual = ['0', '1', 'A', 'B', 'a', 'b', 'c'].into_iter();
    usual.chain(others.iter().copied().take(4)).filter(|&other| other < character).collect()
}

fn plainer(value: &Value) -> Vec<Value> {
    match value {
        Value::Int(number) => plainer_ints(*number).map(Value::Int).collect(),
        Value::Bool(true) => vec![Value::Bool(false)],
        Value::Double(number) => {
            let rounded = [1.0, 10.0, 100.0].map(|parts| (number * parts).round() / parts);
            [0.0, 1.0, (number / 2.0).trunc()]
                .into_iter()
                .chain(rounded)
                .map(|plain| Value::Double(plain + 0.0))
                .collect()
        }
        Value::Str(text) => {
            let (chars, present): (Vec<_>, _) = (text.chars().collect(), text.chars().collect());
            let with = |at: usize, new| {
                Value::Str(chars[..at].iter().chain([&new]).chain(&chars[at + 1..]).collect())
            };
            let changes = chars.iter().enumerate().take(MAX_VALUES);
            changes
                .flat_map(|(at, &old)| plainer_chars(old, &present).into_iter().map(move |new| with(at, new)))
                .collect()
        }
        _ => Vec::new(),
    }
}

/// The places that hold an integer, each with its value.
fn integers(current: &Current, places: Vec<Place>) -> Vec<(Place, i64)> {
    places.into_iter().filter_map(|place| current.at(&place).as_int().map(|number| (place, number))).collect()
}

/// The integers that are parameters, or the coordinates of a parameter that is a point.
fn coordinates(current: &Current) -> Vec<(Place, i64)> {
    let mut found = integers(current, current.nested(MAX_ITEMS));
    found.retain(|(place, _)| match current.constraints.is_class() {
        true => place.steps[0] == 0,
        false => current.input[place.root].as_list().is_none_or(|items| items.len() <= 3),
    });
    found.truncate(MAX_SCALARS);
    found
}

fn changed(current: &Current, members: &[(Place, i64)], change: impl Fn(i64) -> i64) -> Input {
    current.edited(None, |input| {
        members.iter().for_each(|(place, old)| place.edit(input, |value| *value = Value::Int(change(*old))))
    })
}

/// Moves all of `members` towards zero by one amount, the largest first.
fn lowered_together(current: &Current, members: Vec<(Place, i64)>) -> impl Iterator<Item = Input> {
    let nearest = members.iter().map(|(_, number)| number.unsigned_abs()).min().unwrap_or(0);
    strides(nearest).map(move |stride| changed(current, &members, |number| towards_zero(number, stride)))
}

/// Lowers scalars: each with the others repaired, and sets of them by one amount, which slides pieces along a board.
pub fn scalars<'s>(current: &'s Current) -> Candidates<'s> {
    let scalars = coordinates(current);
    let count = scalars.len();
    let all = (1_u32 << count) - 1;
    // With or without a leading size: everything, every row, and every column.
    let slides = [all, all & !1, all & 0x2ab, all & 0x155, all & 0x2aa, all & 0x154];
    let pairs = (0..count).flat_map(|first| (0..first).map(move |second| 1 << first | 1 << second));
    let mut sets: Vec<_> = slides.into_iter().filter(|set| set.count_ones() > 2).chain(pairs).collect();
    sets.dedup();

    let alone = scalars.clone().into_iter().flat_map(move |(place, number)| {
        plainer_ints(number).map(move |plain| current.replaced(&place, Some(place.root), Value::Int(plain)))
    });
    let halved = changed(current, &scalars, |number| number / 2);
    let together = sets.into_iter().flat_map(move |set| {
        let members = (0..count).filter(|at| set >> at & 1 == 1).map(|at| scalars[at].clone());
        lowered_together(current, members.collect())
    });
    Box::new([halved].into_iter().chain(alone).chain(together))
}

/// Lowers many items at once: a run of an array, and every occurrence of one number or character.
pub fn groups<'s>(current: &'s Current) -> Candidates<'s> {
    let arrays = current.places.iter().filter(|place| {
        matches!(place.ty.innermost(), Type::Int | Type::Long) || place.ty.innermost().is_node()
    });
    let zeroed = arrays.take(MAX_VALUES).flat_map(move |place| {
        runs(current.at(place).as_list().map_or(0, <[Value]>::len)).take(MAX_VALUES).map(move |run| {
            current.edited(None, |input| {
                place.edit(input, |value| {
                    if let Value::List(items) = value {
                        items[run].iter_mut().for_each(|item| map_ints(item, &|_| 0));
                    }
                });
            })
        })
    });
    let (mut numbers, mut chars) = (BTreeSet::new(), BTreeSet::new());
    current.places.iter().for_each(|place| gather(current.at(place), &mut numbers, &mut chars));
    let everywhere = move |change: &dyn Fn(&mut Value)| {
        current.edited(None, |input| current.places.iter().for_each(|place| place.edit(input, change)))
    };
    let largest = numbers.iter().map(|number| number.unsigned_abs()).max().unwrap_or(0);
    let shifted = strides(largest)
        .map(move |stride| everywhere(&|value| map_ints(value, &|number| towards_zero(number, stride))));
    let renumbered = numbers.into_iter().rev().take(MAX_VALUES).flat_map(move |old| {
        plainer_ints(old).take(6).map(move |new| {
            everywhere(&|value| map_ints(value, &|number| if number == old { new } else { number }))
        })
    });
    let swaps: Vec<_> = chars
        .iter()
        .flat_map(|&old| plainer_chars(old, &chars).into_iter().map(move |new| (old, new)))
        .collect();
    let respelled =
        swaps.into_iter().map(move |(old, new)| everywhere(&|value| replace_char(value, old, new)));
    Box::new(zeroed.chain(shifted).chain(renumbered).chain(respelled))
}

/// Lowers one value, alone or along with a scalar such as the target that it is part of.
pub fn items<'s>(current: &'s Current) -> Candidates<'s> {
    let places = current.nested(MAX_ITEMS);
    let alone = places.clone().into_iter().flat_map(move |place| {
        plainer(current.at(&place)).into_iter().map(move |plain| current.replaced(&place, None, plain))
    });
    let numbers = integers(current, places);
    let count = if numbers.len() <= MAX_SCALARS { numbers.len() } else { 0 };
    let pairs = (0..count).flat_map(|first| (0..first).map(move |second| [first, second]));
    let paired =
        pairs.flat_map(move |pair| lowered_together(current, pair.map(|at| numbers[at].clone()).into()));
    Box::new(alone.chain(paired))
}

fn replace_char(value: &mut Value, old: char, new: char) {
    match value {
        Value::Str(text) => *text = text.replace(old, &new.to_string()),
        Value::List(items) => items.iter_mut().for_each(|item| replace_char(item, old, new)),
        _ => {}
    }
}
