//! What kind of input to build: how large, and in which styles.

use super::pattern::{Pattern, Window};
use super::random::Random;

/// How large the sizes are.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    /// Each size is at most this far above its least value.
    Within(i128),
    /// Each size has any number of digits, equally likely.
    Middling,
    /// Each size is uniform over its span.
    Large,
    /// Every size is as near to this as it can be.
    Exactly(i128),
    /// The main size is as near to this as it can be, and the others vary.
    Mainly(i128),
    /// Where sizes compete, as in `m * n <= 10^5`, this says which wins.
    Largest(Priority),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Priority {
    First,
    Last,
    Balanced,
}

/// Where scalars lie in their spans. Two that follow each other are taken for a point on a board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Placement {
    Uniform,
    Lowest,
    Highest,
    Middle,
    Borders,
    /// Near zero or the nearest bound.
    Small,
    /// Equal or close to the scalars before, or on a diagonal with them.
    Near,
    /// The first two points at opposite corners. The bits say which ends the first point takes.
    Corners(u8),
    /// Each scalar in a style of its own.
    Mixed,
}

/// The shape of a tree, or of the tree that spans a graph.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Topology {
    Random,
    Chain,
    /// For a binary tree, the chain that leans the other way.
    Star,
    Balanced,
    /// Nearly a chain.
    Deep,
    /// A chain with a leaf at each node.
    Comb,
}

#[derive(Debug, Clone, Copy)]
pub struct Style {
    pub scale: Scale,
    pub pattern: Pattern,
    pub window: Option<Window>,
    pub placement: Placement,
    pub topology: Topology,
    /// Whether parts of the input may stray from these styles.
    pub may_vary: bool,
    /// Which of the presets this is. A class picks its busiest method by it.
    pub turn: u64,
}

/// The styles that break solutions. The first placement is for scalars beside arrays, the second for scalars alone.
const PRESETS: [(Pattern, Placement, Placement, Topology, Priority); 16] = {
    use {Pattern as P, Placement as S, Priority::*, Topology as T};
    [
        (P::Uniform, S::Middle, S::Corners(0), T::Random, Balanced),
        (P::Highest, S::Highest, S::Uniform, T::Chain, First),
        (P::Ascending, S::Middle, S::Corners(3), T::Chain, Balanced),
        (P::Descending, S::Middle, S::Corners(1), T::Star, Balanced),
        (P::Lowest, S::Corners(0), S::Borders, T::Star, Balanced),
        (P::Few, S::Uniform, S::Highest, T::Balanced, Last),
        (P::Equal, S::Middle, S::Corners(2), T::Deep, First),
        (P::Extremes, S::Lowest, S::Uniform, T::Comb, Last),
        (P::Sparse, S::Corners(3), S::Near, T::Deep, Balanced),
        (P::Highest, S::Middle, S::Lowest, T::Random, Balanced),
        (P::Uniform, S::Small, S::Borders, T::Chain, First),
        (P::Alternating, S::Uniform, S::Uniform, T::Random, Balanced),
        (P::Hill, S::Highest, S::Corners(0), T::Comb, First),
        (P::Valley, S::Uniform, S::Mixed, T::Balanced, Last),
        (P::Borders, S::Borders, S::Borders, T::Deep, Balanced),
        (P::Periodic, S::Mixed, S::Middle, T::Random, First),
    ]
};

pub const PRESET_COUNT: u64 = PRESETS.len() as u64;

impl Scale {
    /// Mostly small, some middling and few large.
    pub fn random(random: &mut Random) -> Self {
        match random.index(100) {
            0..25 => Self::Within(4),
            25..58 => Self::Within(10),
            58..84 => Self::Within(40),
            84..98 => Self::Middling,
            _ => Self::Large,
        }
    }
}

impl Style {
    /// Preset number `turn`, at the largest size.
    pub fn preset(turn: u64, is_numeric: bool) -> Self {
        let (pattern, beside_arrays, alone, topology, priority) = PRESETS[(turn % PRESET_COUNT) as usize];
        let placement = if is_numeric { alone } else { beside_arrays };
        Self {
            scale: Scale::Largest(priority),
            pattern,
            window: None,
            placement,
            topology,
            may_vary: false,
            turn,
        }
    }

    pub fn random(random: &mut Random, scale: Scale) -> Self {
        use {Placement::*, Topology::*};
        let placements = [Uniform, Uniform, Uniform, Mixed, Mixed, Mixed, Near, Near, Small, Borders];
        let any = Topology::Random;
        Self {
            scale,
            pattern: Pattern::random(random),
            window: Window::random(random),
            placement: random.choose(&placements),
            topology: random.choose(&[any, any, any, any, Chain, Star, Balanced, Deep, Comb]),
            may_vary: true,
            turn: random.bits(),
        }
    }

    /// What to try after `failures` inputs of this style broke a constraint: other styles, then smaller sizes.
    pub fn retry(self, random: &mut Random, failures: u32, largest: i128) -> Self {
        let plain = |pattern| Self { pattern, window: None, placement: Placement::Uniform, ..self };
        let scale = match (self.scale, failures) {
            (_, 0) => return self,
            (_, 1) => return plain(Pattern::Uniform),
            (_, 2) => return plain(Pattern::Ascending),
            (_, 3) => return plain(Pattern::Lowest),
            (scale @ Scale::Within(_), _) | (scale, ..8) => scale,
            (Scale::Exactly(size) | Scale::Mainly(size), ..40) => Scale::Mainly(size >> ((failures - 6) / 2)),
            (Scale::Largest(_), ..40) => Scale::Mainly(largest >> ((failures - 6) / 2)),
            _ => Scale::Within(10),
        };
        Self::random(random, scale)
    }
}
