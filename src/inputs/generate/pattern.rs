//! The styles in which values are laid along an array.

use super::random::Random;
use super::set::Pool;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pattern {
    Uniform,
    Lowest,
    Highest,
    Equal,
    /// A handful of values.
    Few,
    /// Only the two bounds.
    Extremes,
    /// The bounds, zero and their neighbours.
    Borders,
    Ascending,
    Descending,
    Alternating,
    /// One of the bounds nearly everywhere, as in a grid with few walls or few gaps.
    Sparse,
    /// Every number of digits equally often.
    Magnitudes,
    Hill,
    Valley,
    Periodic,
    Mirrored,
    Runs,
}

/// A few neighbouring values, to which a pattern keeps so that values meet.
#[derive(Debug, Clone, Copy)]
pub struct Window {
    pub width: i128,
    /// Whether it lies around zero or the nearest bound, rather than anywhere.
    pub is_central: bool,
    /// Decides where it lies otherwise.
    pub place: u64,
}

#[derive(Debug, Clone, Copy)]
pub struct Filler {
    pub pattern: Pattern,
    pub window: Option<Window>,
    /// Decides what stays the same along one array, such as the value of `Equal`.
    pub seed: u64,
}

impl Pattern {
    pub fn random(random: &mut Random) -> Self {
        use Pattern::*;
        if random.one_in(2) {
            return Uniform;
        }
        let plain = [Equal, Few, Few, Extremes, Borders, Ascending, Descending, Alternating];
        let shaped = [Sparse, Sparse, Sparse, Magnitudes, Hill, Valley, Periodic, Mirrored, Runs];
        random.choose(&[&plain[..], &shaped].concat())
    }
}

impl Window {
    pub fn random(random: &mut Random) -> Option<Self> {
        let width = random.choose(&[0, 0, 0, 0, 2, 3, 3, 5, 7, 11, 21, 101]);
        (width > 0).then(|| Self { width, is_central: !random.one_in(5), place: random.bits() })
    }
}

impl Filler {
    /// The number in `pool`, which is not empty, of the value for position `at` of `count`.
    pub fn rank(&self, random: &mut Random, pool: &Pool, at: usize, count: usize) -> i128 {
        let Some(window) = self.window else { return self.rank_in(random, pool, at, count) };
        let centre =
            if window.is_central { pool.rank(0) } else { Random::new(window.place, 0).below(pool.count) };
        let narrow = pool.window(centre, window.width);
        pool.rank(narrow.at(self.rank_in(random, &narrow, at, count)))
    }

    fn rank_in(&self, random: &mut Random, pool: &Pool, at: usize, count: usize) -> i128 {
        let last = pool.count - 1;
        let steady = |key: usize| Random::new(self.seed, key as u64).below(pool.count);
        let (few, is_flipped) = (2 + (self.seed >> 8) as usize % 4, self.seed % 2 == 1);
        let from_ends = at.min(count.saturating_sub(at + 1));
        let slope = |random: &mut Random, at: usize, count: usize| {
            let edge = |at: usize| pool.count * at as i128 / count.max(1) as i128;
            (edge(at) + random.below(edge(at + 1) - edge(at))).min(last)
        };
        match self.pattern {
            Pattern::Uniform => random.below(pool.count),
            Pattern::Lowest => 0,
            Pattern::Highest => last,
            Pattern::Equal => steady(0),
            Pattern::Few => steady(random.index(few)),
            Pattern::Extremes => random.choose(&[0, last]),
            Pattern::Borders => border(random, pool),
            Pattern::Ascending => slope(random, at, count),
            Pattern::Descending => last - slope(random, at, count),
            Pattern::Alternating if (at % 2 == 1) == is_flipped => last,
            Pattern::Alternating => 0,
            Pattern::Sparse if random.one_in(few * few / 2) => random.below(pool.count),
            Pattern::Sparse if is_flipped => last,
            Pattern::Sparse => 0,
            Pattern::Magnitudes => small(random, pool),
            Pattern::Hill => slope(random, from_ends, count.div_ceil(2)),
            Pattern::Valley => last - slope(random, from_ends, count.div_ceil(2)),
            Pattern::Periodic => steady(at % few),
            Pattern::Mirrored => steady(from_ends),
            Pattern::Runs => steady(at / few.max(count / (2 * few))),
        }
    }
}

/// The number of a bound, of zero, or of a neighbour of theirs.
pub fn border(random: &mut Random, pool: &Pool) -> i128 {
    let (last, zero) = (pool.count - 1, pool.rank(0));
    let near_zero = if zero == 0 { random.choose(&[0, 2, last]) } else { zero + random.below(3) - 1 };
    random.choose(&[0, 0, 1, last - 1, last, last, near_zero, near_zero]).clamp(0, last)
}

/// The number of a value whose distance from zero has any number of digits, each equally likely.
pub fn small(random: &mut Random, pool: &Pool) -> i128 {
    let zero = pool.rank(0);
    if zero > 0 && random.one_in(2) {
        zero - random.magnitude(zero + 1)
    } else {
        zero + random.magnitude(pool.count - zero)
    }
}

/// Makes `ranks` differ while keeping their order, moving each as little as it takes. All stay below `count`.
pub fn spread(random: &mut Random, ranks: &mut [i128], count: i128) {
    let mut order: Vec<_> = ranks.iter().enumerate().map(|(at, &rank)| (rank, random.bits(), at)).collect();
    order.sort_unstable();
    let mut least = 0;
    for (before, (rank, _, at)) in order.into_iter().enumerate() {
        ranks[at] = rank.max(least).min(count - (ranks.len() - before) as i128).max(0);
        least = ranks[at] + 1;
    }
}

/// Moves each item to the nearest member of `pool`, and apart if they must differ.
pub fn move_into(random: &mut Random, row: &mut [i64], pool: &Pool, is_distinct: bool) -> Option<()> {
    (pool.count > 0 || row.is_empty()).then_some(())?;
    let mut ranks: Vec<_> = row.iter().map(|&item| pool.rank(item.into())).collect();
    if is_distinct {
        spread(random, &mut ranks, pool.count);
    }
    row.iter_mut().zip(ranks).for_each(|(item, rank)| *item = pool.at(rank) as i64);
    Some(())
}
