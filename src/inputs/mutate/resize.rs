//! Makes parts longer or shorter in ways that keep their character.

use super::choices::Choices;
use super::numbers::near_mentioned;
use super::part::{Form, MAX_ITEMS, picked};
use super::sketch::Sketch;
use crate::inputs::generate::NO_CAP;

/// A way to go from one length to another.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Growth {
    /// Each item is repeated.
    Stretch,
    /// The whole is repeated.
    Tile,
    /// The same, and each copy's values go on from where the last copy's ended.
    Climb,
    /// The item at this share of the length, out of 1000, is repeated.
    Pad(usize),
}

impl Growth {
    fn new(choices: &mut Choices) -> Self {
        let pad = Self::Pad(choices.position(1000));
        choices.choose(&[Self::Stretch, Self::Stretch, Self::Tile, Self::Climb, pad, pad])
    }

    /// Where each of `new` items comes from among `old`, which is not 0.
    fn places(self, old: usize, new: usize) -> Vec<usize> {
        let place = |at: usize| match self {
            Self::Stretch => at * old / new,
            Self::Tile | Self::Climb => at % old,
            Self::Pad(share) if at <= share * old / 1000 => at,
            Self::Pad(share) => (at + old).saturating_sub(new).max(share * old / 1000),
        };
        (0..new).map(place).collect()
    }
}

impl Sketch<'_> {
    /// Sets one length to an extreme, to a share of the longest, or to a number that was mentioned.
    pub fn resize(&mut self, choices: &mut Choices, at: usize, is_mentioned: bool) -> Option<()> {
        let depth =
            usize::from(matches!(self.parts[at].form, Form::Grid | Form::Ragged) && choices.one_in(2));
        let (pool, growth) = (self.lengths(at, depth)?, Growth::new(choices));
        let (part, most) = (&self.parts[at], pool.span().high as usize);
        let old = if depth == 0 { part.count() } else { part.width() };
        let any = choices.length(most);
        let new = match is_mentioned {
            true => near_mentioned(choices, &pool, self.mentioned) as usize,
            false => choices.choose(&[
                0,
                any,
                any,
                any,
                most / 2,
                most / 2 + 1,
                most,
                old + 1,
                old.saturating_sub(1),
            ]),
        };
        self.set_length(at, depth, pool.nearest(new as i128) as usize, growth);
        Some(())
    }

    /// Takes a small input to the cap: all its sizes, or only the main one.
    pub fn grow(&mut self, choices: &mut Choices) -> Option<()> {
        let (growth, spared) = (Growth::new(choices), choices.index(3 * self.parts.len()));
        let in_proportion = choices.one_in(2);
        let longest = self.parts.iter().map(|part| part.count()).max()?.max(1);
        let main = self.parts.iter().position(|part| part.count() == longest)?;
        for at in (0..self.parts.len()).filter(|&at| at != spared || at == main) {
            if self.parts[at].form == Form::Number {
                self.parts[at].rows[0][0] =
                    if self.is_size(at) { i64::MAX } else { self.parts[at].rows[0][0] };
                continue;
            }
            for depth in 0..2 {
                let (part, lengths) = (&self.parts[at], self.lengths(at, depth));
                let Some(most) = lengths.map(|pool| pool.span().high as usize) else { continue };
                let share = if in_proportion && depth == 0 { part.count() } else { longest };
                if depth == 0 || part.form == Form::Grid {
                    // Two sides may each be long, but not together.
                    let room = self.domain.volume(NO_CAP).isqrt() as usize;
                    let most = if part.form == Form::Grid { most.min(room.max(part.count())) } else { most };
                    self.set_length(at, depth, most * share / longest, growth);
                }
            }
        }
        self.fit(main)
    }

    fn set_length(&mut self, at: usize, depth: usize, new: usize, growth: Growth) {
        let part = &mut self.parts[at];
        let old = part.count();
        if depth == 1 {
            part.rows.truncate(MAX_ITEMS.div_ceil(new.max(1)));
            let rows = part.rows.iter_mut().filter(|row| !row.is_empty());
            return rows.for_each(|row| *row = picked(row, &growth.places(row.len(), new)));
        } else if old == 0 {
            return;
        }
        let columns =
            if part.has_columns() { Vec::from_iter((0..part.width().min(2)).map(Some)) } else { vec![None] };
        let before: Vec<_> = columns.iter().flat_map(|&column| part.items(column)).collect();
        part.select(&growth.places(old, new));
        if growth == Growth::Climb && (part.form == Form::Line || part.has_columns()) && part.root.is_some() {
            let range = before.iter().max().unwrap_or(&0).saturating_sub(*before.iter().min().unwrap_or(&0));
            // Copies of a graph share a node, and so stay connected.
            let step = range.saturating_add(i64::from(part.form != Form::Records));
            for column in columns {
                let raised = |(place, item): (usize, i64)| {
                    item.saturating_add(step.saturating_mul((place / old) as i64))
                };
                part.set_items(column, part.items(column).into_iter().enumerate().map(raised).collect());
            }
        }
    }
}
