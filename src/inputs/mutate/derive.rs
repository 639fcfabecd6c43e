//! Makes one argument out of another, so that the two have something to do with each other.

use super::choices::Choices;
use super::grids::path;
use super::part::{Form, MAX_ITEMS, Part, picked};
use super::sketch::Sketch;
use crate::inputs::generate::Random;

impl Sketch<'_> {
    pub fn derive(&mut self, choices: &mut Choices, at: usize) -> Option<()> {
        let others: Vec<_> =
            (0..self.parts.len()).filter(|&other| other != at && self.parts[other].root.is_some()).collect();
        let has_own_source = !self.parts[at].is_flat() && choices.one_in(4);
        let from = others.get(choices.index(others.len())).copied().filter(|_| !has_own_source).unwrap_or(at);
        let (source, column) = (self.parts[from].clone(), self.column(choices, at));
        let items = source.items(self.column(choices, from));
        (!items.is_empty()).then_some(())?;
        let third = others
            .iter()
            .map(|&other| &self.parts[other])
            .rfind(|it| it.form == Form::Line && it.rows != source.rows);
        let third = third.filter(|_| choices.one_in(2)).map(|it| it.rows[0].clone());
        let most = self
            .lengths(at, usize::from(!self.parts[at].is_flat()))
            .map_or(0, |pool| pool.span().high as usize);
        let is_pair = from != at && [at, from].iter().all(|&it| self.parts[it].form == Form::Line);
        if is_pair && choices.one_in(3) {
            self.surround(choices, at, from, most);
            return Some(());
        }
        let (part, mut random) = (&mut self.parts[at], choices.random());
        match (part.form, source.form) {
            (Form::Number, _) => part.rows[0][0] = number(choices, &source, &items),
            (Form::Line, Form::Grid | Form::Ragged) => {
                part.rows[0] = from_rows(&mut random, &source, choices.length(most).max(choices.length(most)))
            }
            (Form::Line, Form::Line) if third.is_some() => {
                part.rows[0] = interleaved(&mut random, &items, &third?)
            }
            (Form::Ragged, Form::Grid | Form::Ragged | Form::Line) => {
                let most = most.min(MAX_ITEMS / part.count().max(1));
                let (kind, longest) = (choices.index(4), choices.length(most).max(choices.length(most)));
                let mut rest = items.iter().copied().cycle();
                for row in &mut part.rows {
                    let length = if kind == 0 { row.len() } else { 1 + random.index(longest) };
                    *row = match source.form {
                        Form::Line if kind < 2 => rest.by_ref().take(length).collect(),
                        Form::Line => {
                            items.iter().copied().skip(random.index(items.len())).take(length).collect()
                        }
                        _ => from_rows(&mut random, &source, length),
                    };
                }
            }
            (own, other)
                if own == other && !part.is_flat() && part.width() == source.width() && choices.one_in(2) =>
            {
                part.rows.clone_from(&source.rows);
                part.select(&places(choices, source.count(), part.count()));
            }
            (_, Form::Number) => {
                let mut own = part.items(column);
                around(choices, items[0], &mut own);
                part.set_items(column, own);
            }
            _ => {
                let mut own = picked(
                    &items,
                    &places(choices, items.len(), if part.is_flat() { most } else { part.count() }),
                );
                let any = choices.length(own.len()) as i64;
                let offset =
                    choices.choose(&[0, 0, 0, 0, 1, any]) * i64::from(column.is_some() || choices.one_in(4));
                own.iter_mut().for_each(|item| *item = item.saturating_add(offset));
                part.set_items(column, own);
            }
        }
        Some(())
    }

    /// Makes one line of false starts of another, and then mostly of the whole. The other is shortened to leave room.
    fn surround(&mut self, choices: &mut Choices, at: usize, from: usize, most: usize) {
        let inner = &mut self.parts[from].rows[0];
        let room = (most * choices.choose(&[3, 4, 5]) / 8).max(1);
        if inner.len() > room {
            inner.drain(room - 1..inner.len() - 1);
        }
        let (count, is_once, mut random) = (inner.len(), choices.one_in(2), choices.random());
        let (ending, mut line) = (choices.choose(&[count, count, count, count - 1]), Vec::new());
        while let spare @ 1.. = most.saturating_sub(line.len() + ending) {
            line.extend(&inner[..1 + random.index(spare.min(count - 1))]);
            if is_once {
                break;
            }
        }
        line.extend(&inner[..ending]);
        self.parts[at].rows[0] = line;
    }
}

/// Places among `count` items that make a copy, a piece, a rotation, a shuffle or the like. Some make up to `most`.
fn places(choices: &mut Choices, count: usize, most: usize) -> Vec<usize> {
    let (kind, length, mut random) = (choices.index(10), choices.length(count), choices.random());
    let (start, total) = (choices.position(count + 1 - length), choices.choose(&[most, most, 2 * count]));
    let mut places: Vec<_> = (0..count).collect();
    match kind {
        0 => {}
        1..4 => places = places[start..start + length].to_vec(),
        4 => places.rotate_left(length % count),
        5 => places.reverse(),
        6 | 7 => {
            random.shuffle(&mut places);
            places.truncate(if kind == 6 { count } else { length });
        }
        8 => places.retain(|_| random.index(count) < length),
        _ => places = (0..total).map(|at| at % count).collect(),
    }
    places
}

/// A path through a grid, or words one after another, of about `length` items.
fn from_rows(random: &mut Random, source: &Part, length: usize) -> Vec<i64> {
    if source.form == Form::Grid && !random.one_in(4) {
        return path(random, &source.rows, length);
    }
    let (mut items, is_single) = (Vec::new(), random.one_in(3));
    for _ in 0..if is_single { 1 } else { length } {
        let row = &source.rows[random.index(source.rows.len())];
        if !items.is_empty() && items.len() + row.len() > length {
            break;
        }
        items.extend(row);
    }
    items
}

fn interleaved(random: &mut Random, first: &[i64], second: &[i64]) -> Vec<i64> {
    let mut turns: Vec<_> =
        (0..first.len() + second.len()).map(|at| usize::from(at >= first.len())).collect();
    random.shuffle(&mut turns);
    let mut sides = [first.iter(), second.iter()];
    turns.into_iter().filter_map(|side| sides[side].next().copied()).collect()
}

/// A number that `items` give rise to, or a neighbour of it.
fn number(choices: &mut Choices, source: &Part, items: &[i64]) -> i64 {
    let [one, other, third] = [(); 3].map(|()| choices.position(items.len()));
    let (item, mut random) = (|at: usize| i128::from(items[at]), choices.random());
    let sum = |items: &mut dyn Iterator<Item = &i64>| items.map(|&item| i128::from(item)).sum::<i128>();
    let (total, count, factor) = (sum(&mut items.iter()), source.count() as i128, 2 + random.magnitude(1000));
    let number = match choices.index(20) {
        kind if source.form == Form::Number => [
            total,
            -total,
            total * factor,
            total / factor,
            total * total,
            total.abs().isqrt(),
            total / 2,
            2 * total,
        ][kind % 8],
        0..3 => item(one),
        3 | 4 => item(one) + item(other),
        5 => item(one) + item(other) + item(third),
        6 => (item(one) - item(other)).abs(),
        7 => item(one) * item(other),
        8 => item(one) ^ item(other),
        9 | 10 => sum(&mut items[one.min(other)..=one.max(other)].iter()),
        11 | 12 => sum(&mut items.iter().filter(|_| random.one_in(2))),
        13 => total,
        14 => total / choices.choose(&[2, 2, 3, count]),
        15 => (*choices.choose(&[items.iter().min(), items.iter().max()]).unwrap_or(&0)).into(),
        16 => items.iter().filter(|&&it| it == items[one]).count() as i128,
        17 => count * choices.choose(&[1, 1, 2, count]),
        _ => choices.length(source.count()) as i128,
    };
    (number + choices.choose(&[0, 0, 0, 0, 1, -1])).clamp(i64::MIN.into(), i64::MAX.into()) as i64
}

/// Makes items that add up to `number`, divide it, are its multiples or lie near it.
fn around(choices: &mut Choices, number: i64, items: &mut [i64]) {
    let (kind, one, other) = (choices.index(6), choices.position(items.len()), choices.position(items.len()));
    let mut random = choices.random();
    match kind {
        _ if items.is_empty() => {}
        0 | 1 => items[one] = number.saturating_sub(items[other]),
        2 => items[one] = number,
        _ => items.iter_mut().for_each(|item| {
            let small = 1 + random.below(4) as i64;
            *item =
                [number / small, number.saturating_mul(small), number.saturating_add(small - 2)][kind - 3];
        }),
    }
}
