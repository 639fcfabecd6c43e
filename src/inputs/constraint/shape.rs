//! Properties of a whole string or array, such as being a palindrome: how one is broken, and how to restore it.

use std::collections::{BTreeMap, HashSet};
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::automaton::Automaton;
use super::traversal::{Traversal, agree};
use crate::model::Value;

/// Each opening bracket, with the one that closes it.
pub const BRACKETS: [[i64; 2]; 3] =
    [['(' as i64, ')' as i64], ['[' as i64, ']' as i64], ['{' as i64, '}' as i64]];

/// The last six relate the items to those of another sequence.
#[derive(Debug, Clone, PartialEq)]
pub enum Shape {
    Pattern(Arc<Automaton>),
    Balanced,
    Palindrome,
    /// Sorted, and then rotated by any amount.
    Rotated,
    Mountain,
    /// One value fills more than half of it.
    Majority,
    /// The preorder of a search tree.
    Preorder,
    /// How often each value occurs, but for one value for each exception.
    Frequency {
        usual: RangeInclusive<usize>,
        exceptions: Vec<usize>,
    },
    Anagram,
    Subsequence,
    /// A run of the other sequence.
    Substring,
    Subset,
    Disjoint,
    /// Its own order of a tree's values, and that of the other sequence.
    Traversal([Traversal; 2]),
}

/// The numbers or character codes in a string, array or linked list.
pub fn codes(value: &Value) -> Vec<i64> {
    match value {
        Value::Int(number) => vec![*number],
        Value::Str(text) => text.chars().map(|c| c as i64).collect(),
        Value::List(items) => {
            items.iter().filter_map(|item| item.as_int().or_else(|| codes(item).pop())).collect()
        }
        _ => Vec::new(),
    }
}

pub fn closer_of(code: i64) -> Option<i64> {
    BRACKETS.iter().find(|[opener, _]| *opener == code).map(|[_, closer]| *closer)
}

pub fn is_closer(code: i64) -> bool {
    BRACKETS.iter().any(|[_, closer]| *closer == code)
}

pub fn counts(items: &[i64]) -> BTreeMap<i64, usize> {
    let mut counts = BTreeMap::new();
    items.iter().for_each(|&item| *counts.entry(item).or_default() += 1);
    counts
}

/// Takes one `item` out of `counts`, if one is left.
pub fn take(counts: &mut BTreeMap<i64, usize>, item: i64) -> bool {
    counts.get_mut(&item).filter(|left| **left > 0).map(|left| *left -= 1).is_some()
}

impl Shape {
    /// What is wrong with `items`, to follow their name. `show` spells an item.
    pub fn flaw(&self, items: &[i64], other: &[i64], show: &dyn Fn(i64) -> String) -> Option<String> {
        let at = |position: usize| format!("{} at position {position}", show(items[position]));
        let first = self.misfits(items, other).first().copied();
        match (self, first) {
            (Self::Balanced, Some(position)) => Some(format!("has an unmatched {}", at(position))),
            (Self::Anagram, Some(position)) => Some(format!("has {} too often", show(items[position]))),
            (Self::Anagram, None) => Self::Anagram
                .misfits(other, items)
                .first()
                .map(|&lost| format!("has {} too seldom", show(other[lost]))),
            (Self::Frequency { .. }, Some(position)) => Some(match counts(items)[&items[position]] {
                1 => format!("has {} once", show(items[position])),
                times => format!("has {times} copies of {}", show(items[position])),
            }),
            (Self::Frequency { exceptions, .. }, None) => {
                let mut found =
                    counts(&counts(items).into_values().map(|times| times as i64).collect::<Vec<_>>());
                let missing = exceptions.iter().find(|&&times| !take(&mut found, times as i64))?;
                Some(format!("has too few values with a count of {missing}"))
            }
            (_, Some(position)) => Some(format!("has {}", at(position))),
            (Self::Pattern(pattern), None) => {
                let end = items.iter().try_fold(0, |state, &code| pattern.step(state, code));
                let last =
                    items.last().map_or("is empty".to_owned(), |&last| format!("ends with {}", show(last)));
                (!end.is_some_and(|state| pattern.accepts(state))).then_some(last)
            }
            (Self::Palindrome, None) => {
                let last = items.len().saturating_sub(1);
                let position =
                    (0..items.len() / 2).find(|&position| items[position] != items[last - position])?;
                Some(format!("has {} but {}", at(position), at(last - position)))
            }
            (Self::Rotated, None) => {
                let mut falls = (0..items.len())
                    .filter(|&position| items[position] > items[(position + 1) % items.len()]);
                Some(format!("falls twice, after {} and after {}", at(falls.next()?), at(falls.next()?)))
            }
            (Self::Mountain, None) => {
                let peak = items.windows(2).take_while(|pair| pair[0] < pair[1]).count();
                match (peak + 1..items.len()).find(|&position| items[position - 1] <= items[position]) {
                    Some(position) => Some(format!("does not fall to {}", at(position))),
                    None => (peak == 0 || peak + 1 == items.len())
                        .then(|| "has no peak between its ends".to_owned()),
                }
            }
            (Self::Substring, None) => {
                (!is_run_of(items, other)).then(|| "is no run of the other".to_owned())
            }
            (Self::Majority, None) => (!counts(items).values().any(|times| 2 * times > items.len()))
                .then(|| "has no value in more than half of its places".to_owned()),
            (Self::Preorder, None) => {
                let mut sorted = items.to_vec();
                sorted.sort_unstable();
                (!agree((Traversal::Pre, items), (Traversal::In, &sorted)))
                    .then(|| "is the preorder of no search tree".to_owned())
            }
            (Self::Traversal([own, others]), None) => (!agree((*own, items), (*others, other)))
                .then(|| "lists no tree that the other array does".to_owned()),
            (_, None) => None,
        }
    }

    /// The positions, in order, of the items that would have to go.
    fn misfits(&self, items: &[i64], other: &[i64]) -> Vec<usize> {
        let failing =
            |fits: &mut dyn FnMut(i64) -> bool| (0..items.len()).filter(|&at| !fits(items[at])).collect();
        match self {
            Self::Pattern(pattern) => {
                let mut state = 0;
                failing(&mut |code| pattern.step(state, code).map(|next| state = next).is_some())
            }
            Self::Balanced => {
                let (mut open, mut unmatched) = (Vec::<usize>::new(), Vec::new());
                for (at, &code) in items.iter().enumerate() {
                    if closer_of(code).is_some() {
                        open.push(at);
                    } else if is_closer(code)
                        && open.pop_if(|last| closer_of(items[*last]) == Some(code)).is_none()
                    {
                        unmatched.push(at);
                    }
                }
                unmatched.append(&mut open);
                unmatched.sort_unstable();
                unmatched
            }
            Self::Frequency { usual, exceptions } => {
                let mut left = counts(&exceptions.iter().map(|&times| times as i64).collect::<Vec<_>>());
                let mut wrong = counts(items);
                wrong.retain(|_, times| !take(&mut left, *times as i64) && !usual.contains(times));
                failing(&mut |item| !wrong.contains_key(&item))
            }
            Self::Anagram => {
                let mut left = counts(other);
                failing(&mut |item| take(&mut left, item))
            }
            Self::Subsequence => {
                // Knowing where each value occurs last saves a search for one that is not there.
                let last: BTreeMap<_, _> = other.iter().copied().zip(0..).collect();
                let mut next = 0;
                failing(&mut |item| {
                    let is_ahead = last.get(&item).is_some_and(|&last| last >= next);
                    if is_ahead {
                        next += 1 + other[next..].iter().take_while(|&&skipped| skipped != item).count();
                    }
                    is_ahead
                })
            }
            Self::Subset | Self::Disjoint => {
                let others: HashSet<_> = other.iter().collect();
                failing(&mut |item| others.contains(&item) == (*self == Self::Subset))
            }
            Self::Traversal(_) => Self::Anagram.misfits(items, other),
            Self::Palindrome
            | Self::Rotated
            | Self::Mountain
            | Self::Majority
            | Self::Preorder
            | Self::Substring => Vec::new(),
        }
    }

    /// Something near `items` that is likelier to have the shape. A cut keeps the shapes that this leaves alone.
    pub fn repaired(&self, items: &[i64], other: &[i64]) -> Vec<i64> {
        let misfits = self.misfits(items, other);
        let kept = (0..items.len()).filter(|at| misfits.binary_search(at).is_err());
        let mut kept: Vec<_> = kept.map(|at| items[at]).collect();
        match self {
            Self::Pattern(pattern) => {
                let states = kept
                    .iter()
                    .scan(0, |state, &code| pattern.step(*state, code).inspect(|next| *state = *next));
                let longest = states.zip(1..).filter(|(state, _)| pattern.accepts(*state)).last();
                kept.truncate(longest.map_or(0, |(_, length)| length));
            }
            Self::Palindrome => (0..items.len() / 2).for_each(|at| kept[items.len() - 1 - at] = items[at]),
            Self::Anagram => kept.extend(self.misfits(other, items).into_iter().map(|at| other[at])),
            _ => {}
        }
        kept
    }
}

/// The Knuth-Morris-Pratt search, since the largest inputs are often one value repeated.
fn is_run_of(items: &[i64], other: &[i64]) -> bool {
    let advance = |borders: &[usize], mut matched: usize, item: i64| {
        while matched > 0 && items[matched] != item {
            matched = borders[matched - 1];
        }
        matched + usize::from(items[matched] == item)
    };
    let mut borders = vec![0; items.len()];
    for at in 1..items.len() {
        borders[at] = advance(&borders, borders[at - 1], items[at]);
    }
    let mut matched = 0;
    items.is_empty()
        || other.iter().any(|&item| {
            matched = advance(&borders, matched, item);
            matched == items.len()
        })
}

/// The Miller-Rabin test, with bases that decide every 64-bit number.
pub fn is_prime(number: i128) -> bool {
    const BASES: [u128; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
    let Ok(number @ 2..) = u64::try_from(number).map(u128::from) else { return false };
    if let Some(&base) = BASES.iter().find(|&&base| number.is_multiple_of(base)) {
        return number == base;
    }
    let twos = (number - 1).trailing_zeros();
    let (odd, square) = ((number - 1) >> twos, |value: u128| value * value % number);
    // The first four decide every int.
    BASES[..if number < 3_215_031_751 { 4 } else { BASES.len() }].iter().all(|&base| {
        let power = (0..=odd.ilog2())
            .rev()
            .fold(1, |power, bit| square(power) * if odd >> bit & 1 == 1 { base } else { 1 } % number);
        let mut squares =
            std::iter::successors(Some(power), |&power| Some(square(power))).take(twos as usize);
        power == 1 || squares.any(|power| power == number - 1)
    })
}
