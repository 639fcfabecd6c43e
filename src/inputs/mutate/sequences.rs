//! Lays structure along a line of items: periods, runs, nesting, progressions and the like.

use super::choices::{Choices, random_genes};
use super::numbers::{near_mentioned, special};
use crate::inputs::constraint::shape::BRACKETS;
use crate::inputs::generate::Pool;

/// A pool up to this size is an alphabet, whose members are only told apart.
const MAX_ALPHABET: i128 = 128;

/// What a line's values may be, and which are worth trying.
#[derive(Clone, Copy)]
pub struct Values<'a> {
    pub pool: Pool<'a>,
    pub mentioned: &'a [i64],
}

impl Values<'_> {
    pub fn at(&self, rank: i128) -> i64 {
        self.pool.at(rank.clamp(0, self.pool.count - 1)) as i64
    }

    pub fn low(&self) -> i64 {
        self.at(0)
    }

    pub fn high(&self) -> i64 {
        self.at(self.pool.count)
    }

    /// A bound, zero, a special number, or a neighbour of theirs.
    pub fn notable(&self, choices: &mut Choices) -> i64 {
        let (zero, last, mut own) = (self.pool.rank(0), self.pool.count - 1, choices.clone());
        let any = choices.random().below(self.pool.count);
        match choices.index(8) {
            0..4 => self.at(choices.choose(&[0, 0, last, last, 1, last - 1, zero, zero + 1, zero - 1, any])),
            4 => near_mentioned(&mut own, &self.pool, self.mentioned),
            _ => special(&mut own, &self.pool),
        }
    }

    /// A few values to build from. Most often they are the first ones, so that two lines share them.
    pub fn palette(&self, choices: &mut Choices, count: usize) -> Vec<i64> {
        let (zero, size, count) = (self.pool.rank(0), self.pool.count, count as i128);
        let (mut random, place) =
            (choices.random(), choices.index(if size <= MAX_ALPHABET { 16 } else { 9 }));
        let from = |first: i128| {
            (0..count).map(|at| self.at(first.clamp(0, (size - count).max(0)) + at % size)).collect()
        };
        let mut palette: Vec<_> = match place {
            0 => from(size),
            1 | 2 => [0, size, zero, size - 2, 1, size / 2]
                .iter()
                .cycle()
                .take(count as usize)
                .map(|&rank| self.at(rank))
                .collect(),
            3 => (0..count).map(|_| self.at(random.below(size))).collect(),
            4 => (0..count).map(|_| self.notable(&mut Choices::new(random_genes(&mut random)))).collect(),
            5 => from(zero + 1),
            6 | 7 => from(zero - count / 2),
            _ => from(0),
        };
        if choices.one_in(3) {
            palette.reverse();
        }
        palette
    }
}

/// `count` items in some structure.
pub fn line(choices: &mut Choices, values: &Values, count: usize) -> Vec<i64> {
    let has_brackets = BRACKETS.iter().any(|pair| is_pair_in(&values.pool, pair));
    let kind = choices.index(12);
    match (kind, values.pool.count <= MAX_ALPHABET) {
        (0..5, true) if has_brackets => nested(choices, values, count),
        (..10, true) | (..4, false) => {
            let symbols = choices.choose(&[2, 2, 2, 2, 3, 3, 4, 6]);
            let palette = values.palette(choices, symbols);
            word(choices, symbols, count).into_iter().map(|symbol| palette[symbol]).collect()
        }
        (4, false) => growing(choices, values, count),
        _ => progression(choices, values, count),
    }
}

/// A word over the symbols below `symbols`.
fn word(choices: &mut Choices, symbols: usize, count: usize) -> Vec<usize> {
    let (kind, mut random, span, odd) =
        (choices.index(17), choices.random(), choices.length(count), choices.position(count));
    let has_odd_one = choices.one_in(3);
    let unit: Vec<_> = (0..span).map(|_| random.index(symbols)).collect();
    let (runs, rarity) = (choices.choose(&[2, 2, 3, 4, 5]), choices.choose(&[3, 5, 10, count.isqrt() + 1]));
    let symbol = |at: usize| match kind {
        0 => 0,
        1 | 2 => usize::from(at == odd),
        3 => unit[at % span],
        4 => at % symbols,
        5 => usize::from(at % (span + 1) == span),
        6 | 7 => at * runs / count % symbols,
        8 => at / span % symbols,
        // Thue and Morse's word defeats hashes modulo a power of two; the ruler and Fibonacci's overlap themselves.
        9 => at.count_ones() as usize % 2,
        10 => (at + 1).trailing_zeros() as usize % symbols,
        11 => usize::from((at as u64 + 2) * 618_034 / 1_000_000 == (at as u64 + 1) * 618_034 / 1_000_000),
        12 if !random.one_in(rarity) => 0,
        _ => random.index(symbols),
    };
    let mut word: Vec<_> = if kind < 14 { (0..count).map(symbol).collect() } else { Vec::new() };
    // A word that goes on with its own start has borders within borders.
    while word.len() < count {
        word.extend_from_within(..word.len().min(random.index(2 * word.len())));
        word.push(random.index(symbols));
    }
    word.truncate(count);
    if let Some(symbol) = word.get_mut(odd).filter(|_| has_odd_one && kind > 2) {
        *symbol = (*symbol + 1) % symbols;
    }
    word
}

/// Values that differ by a step, in some order.
fn progression(choices: &mut Choices, values: &Values, count: usize) -> Vec<i64> {
    let (order, size, zero) = (order(choices, count), values.pool.count, values.pool.rank(0));
    let repeats = choices.choose(&[1, 1, 1, 1, 1, 1, 2, 3, count.isqrt().max(1)]);
    let steps = (count.div_ceil(repeats) as i128 - 1).max(1);
    let widest = ((size - 1) / steps).max(1);
    // Multiples of a power of two fall into one bucket of many hash tables.
    let step = choices.choose(&[1, 1, 1, 1, 2, 3, widest, widest, 1 << widest.ilog2()]).min(widest);
    let room = (size - 1 - steps * step).max(0);
    let (first, wraps) = (
        choices.choose(&[0, zero, zero, zero + 1, zero - steps * step / 2, room]).clamp(0, room),
        choices.one_in(2),
    );
    let rank = |place: usize| match (place / repeats) as i128 {
        place if steps < size => first + place * step,
        place if wraps => place % size,
        place => place * size / (steps + 1),
    };
    order.into_iter().map(|place| values.at(rank(place))).collect()
}

/// Values that double, or grow as squares or Fibonacci's numbers do, and start again at the bound.
fn growing(choices: &mut Choices, values: &Values, count: usize) -> Vec<i64> {
    let (kind, high) = (choices.index(4), i128::from(values.high()));
    let next = |index: i128, [before, latest]: [i128; 2]| {
        [2 * latest, 3 * latest, before + latest, index * index][kind]
    };
    let terms =
        (2..).scan([1, 1], |pair, index| Some(std::mem::replace(pair, [pair[1], next(index, *pair)])[1]));
    let terms: Vec<_> = terms.take_while(|&term| term <= high.max(1)).take(count).collect();
    order(choices, count).into_iter().map(|place| terms[place % terms.len()] as i64).collect()
}

/// The numbers below `count`, rising, falling, in hills or teeth, or shuffled.
pub fn order(choices: &mut Choices, count: usize) -> Vec<usize> {
    let (kind, span, mut random) = (choices.index(12), choices.length(count), choices.random());
    let last = count.saturating_sub(1);
    let place = |at: usize| match kind {
        0 if 2 * at < count => 2 * at,
        0 => 2 * (last - at) + 1,
        1 if at.is_multiple_of(2) => at / 2,
        1 => last - at / 2,
        2 => (at + span) % count,
        3 => (at / span * span + span).min(count) - 1 - at % span,
        4 if 2 * at < count => 2 * at,
        4 => 2 * (at - count.div_ceil(2)) + 1,
        _ => at,
    };
    let mut places: Vec<_> = (0..count).map(place).collect();
    if kind == 5 || kind == 6 {
        random.shuffle(&mut places);
    }
    if choices.one_in(2) {
        places.iter_mut().for_each(|place| *place = last - *place);
    }
    places
}

fn is_pair_in(pool: &Pool, pair: &[i64; 2]) -> bool {
    pool.count <= MAX_ALPHABET && pair.iter().all(|&code| pool.nearest(code.into()) == code.into())
}

/// Brackets that match: as deep as can be, side by side, or at random. Other characters may stand among them.
fn nested(choices: &mut Choices, values: &Values, count: usize) -> Vec<i64> {
    let mut pairs: Vec<_> = BRACKETS.into_iter().filter(|pair| is_pair_in(&values.pool, pair)).collect();
    let is_other = |code: &i64| !BRACKETS.as_flattened().contains(code);
    let others: Vec<_> = (0..values.pool.count).map(|rank| values.at(rank)).filter(is_other).collect();
    let (mut random, any) = (choices.random(), choices.length(count));
    let (depth, is_random) = (choices.choose(&[count, count, any, 1]), choices.one_in(3));
    let has_others = choices.one_in(2) && !others.is_empty();
    pairs.truncate(choices.choose(&[1, 3]));
    let (mut line, mut open, mut is_rising) = (Vec::with_capacity(count), Vec::new(), true);
    while line.len() < count {
        let spare = count - line.len() - open.len();
        is_rising =
            open.is_empty() || if is_random { random.one_in(2) } else { is_rising && open.len() < depth };
        if has_others && spare > 0 && (spare == 1 || random.one_in(3)) {
            line.push(random.choose(&others));
        } else if is_rising && spare > 1 {
            let [opener, closer] = random.choose(&pairs);
            line.push(opener);
            open.push(closer);
        } else if let Some(closer) = open.pop() {
            line.push(closer);
        } else {
            break;
        }
    }
    line
}
