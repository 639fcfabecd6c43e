//! Ranges of integers, and arithmetic on them that never leaves out a possible result.

use crate::inputs::constraint::integer;
use crate::inputs::constraint::rule::Operator;

/// Stands for "no bound". It is far beyond any value, and far enough from overflow to add to.
pub const ENDLESS: i128 = 1 << 100;

/// The integers from `low` to `high`, both included.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Span {
    pub low: i128,
    pub high: i128,
}

impl Span {
    pub const ALL: Self = Self { low: -ENDLESS, high: ENDLESS };
    pub const EMPTY: Self = Self { low: ENDLESS, high: -ENDLESS };

    pub fn new(low: i128, high: i128) -> Self {
        Self { low: low.clamp(-ENDLESS, ENDLESS), high: high.clamp(-ENDLESS, ENDLESS) }
    }

    pub fn point(value: i128) -> Self {
        Self::new(value, value)
    }

    pub fn at_least(low: i128) -> Self {
        Self::new(low, ENDLESS)
    }

    pub fn at_most(high: i128) -> Self {
        Self::new(-ENDLESS, high)
    }

    pub fn is_empty(self) -> bool {
        self.low > self.high
    }

    pub fn is_point(self) -> bool {
        self.low == self.high
    }

    pub fn contains(self, value: i128) -> bool {
        self.low <= value && value <= self.high
    }

    /// Whether there is a bound below, and one above.
    pub fn bounds(self) -> (bool, bool) {
        (self.low > -(ENDLESS >> 20), self.high < ENDLESS >> 20)
    }

    pub fn nearest(self, value: i128) -> i128 {
        value.max(self.low).min(self.high)
    }

    pub fn meet(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high) }
    }

    /// The least span that holds both.
    pub fn hull(self, other: Self) -> Self {
        match (self.is_empty(), other.is_empty()) {
            (true, _) => other,
            (_, true) => self,
            _ => Self { low: self.low.min(other.low), high: self.high.max(other.high) },
        }
    }

    pub fn abs(self) -> Self {
        Self { low: self.nearest(0).abs(), high: self.low.abs().max(self.high.abs()) }
    }

    /// The hull of an operation that is monotonic in each argument.
    fn corners(self, other: Self, operation: impl Fn(i128, i128) -> i128) -> Self {
        let pairs =
            [(self.low, other.low), (self.low, other.high), (self.high, other.low), (self.high, other.high)];
        pairs
            .into_iter()
            .fold(Self::EMPTY, |hull, (left, right)| hull.hull(Self::point(operation(left, right))))
    }

    pub fn apply(self, operator: Operator, other: Self) -> Self {
        match operator {
            Operator::Add => Self::new(self.low + other.low, self.high + other.high),
            Operator::Subtract => Self::new(self.low - other.high, self.high - other.low),
            Operator::Multiply => self.corners(other, i128::saturating_mul),
            Operator::Min => Self::new(self.low.min(other.low), self.high.min(other.high)),
            Operator::Max => Self::new(self.low.max(other.low), self.high.max(other.high)),
            Operator::Divide if other.low > 0 => self.corners(other, divide_down),
            Operator::Power if self.low > 0 && other.low >= 0 => {
                self.corners(other, |base, power| integer(operator, base, power.min(127)).unwrap_or(ENDLESS))
            }
            _ if self.is_point() && other.is_point() => {
                integer(operator, self.low, other.low).map_or(Self::ALL, Self::point)
            }
            Operator::Remainder => Self::new(0, other.abs().high),
            _ => Self::ALL,
        }
    }

    /// Where one operand must lie for the result to be in this span, given the `other` operand.
    pub fn undo(self, operator: Operator, other: Self, is_left: bool) -> Self {
        match operator {
            Operator::Add => self.apply(Operator::Subtract, other),
            Operator::Subtract if is_left => self.apply(Operator::Add, other),
            Operator::Subtract => other.apply(Operator::Subtract, self),
            Operator::Multiply if other.low > 0 || other.low == 0 && !self.contains(0) => {
                let factor = Self::new(other.low.max(1), other.high.max(1));
                let divide_up = |value: i128, by| -divide_down(-value, by);
                Self::new(self.corners(factor, divide_up).low, self.corners(factor, divide_down).high)
            }
            Operator::Divide if is_left && other.low > 0 => {
                self.apply(Operator::Multiply, other).apply(Operator::Add, Self::new(0, other.high - 1))
            }
            Operator::Min if other.low > self.high => self,
            Operator::Min => Self::at_least(self.low),
            Operator::Max if other.high < self.low => self,
            Operator::Max => Self::at_most(self.high),
            _ => Self::ALL,
        }
    }
}

fn divide_down(value: i128, by: i128) -> i128 {
    if value.abs() == ENDLESS { value } else { value.div_euclid(by) }
}
