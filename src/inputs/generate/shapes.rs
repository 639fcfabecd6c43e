//! Tells a model of the shapes that its rows must have, and of the lengths and values that those leave.

use super::model::{Layout, Model, RowShape};
use super::predicate::Id;
use super::set::Set;
use super::span::Span;
use super::text::{Brackets, Matches};
use crate::inputs::constraint::automaton::Automaton;
use crate::inputs::constraint::rule::{Form, Path, Rule};
use crate::inputs::constraint::shape::{Shape, is_prime};

/// A longer alphabet is no stated one, but the lack of one.
const MAX_ALPHABET: i128 = 4096;
/// Primes are listed within a span up to this wide. In a wider one, a value moves to a prime as it is chosen.
const MAX_SIEVE: i128 = 1 << 20;

impl Model {
    pub fn alphabet(&self, layout: &Layout) -> Vec<i64> {
        let pool = self.pool(layout.item, Span::at_least(0));
        (0..pool.count.min(MAX_ALPHABET)).map(|rank| pool.at(rank) as i64).collect()
    }

    /// Call this once the sets hold all stated bounds. A shape that is not on every row is left to validation.
    pub fn add_shapes(&mut self, rules: &[&Rule]) {
        let mut patterns: Vec<Option<Automaton>> = vec![None; self.layouts.len()];
        for rule in rules {
            match &rule.form {
                Form::Shape { path, shape: Shape::Pattern(pattern), .. } if self.is_every_row(path) => {
                    let known = &mut patterns[path.root];
                    *known = known
                        .as_ref()
                        .and_then(|known| known.intersection(pattern))
                        .or_else(|| Some((**pattern).clone()));
                }
                Form::Shape { path, shape, other } if self.is_every_row(path) => {
                    self.add_shape(path, shape, other.as_ref())
                }
                _ => {}
            }
        }
        for (root, pattern) in patterns.into_iter().enumerate() {
            let (alphabet, Some(&length)) =
                (self.alphabet(&self.layouts[root]), self.layouts[root].lengths.last())
            else {
                continue;
            };
            let lengths = &mut self.quantities[length].set;
            if let Some(matches) = pattern.map(|pattern| Matches::new(pattern, &alphabet)) {
                *lengths = lengths.meet(&matches.lengths(lengths.tighten(Span::ALL).high));
                self.layouts[root].matches = Some(matches);
            }
            let is_balanced = self.layouts[root].shapes.iter().any(|row| row.shape == Shape::Balanced);
            if let Some(even) =
                lengths.congruent(2, 0).filter(|_| is_balanced && Brackets::new(&alphabet).has_only_pairs())
            {
                *lengths = even;
            }
        }
    }

    fn is_every_row(&self, path: &Path) -> bool {
        let depth = path.steps.len();
        depth + 1 == self.layouts[path.root].lengths.len() && path.names().count_ones() as usize == depth
    }

    /// Of two related rows, the one that is filled later is shaped to suit the other.
    fn add_shape(&mut self, path: &Path, shape: &Shape, other: Option<&Path>) {
        let mut row =
            RowShape { shape: shape.clone(), other: other.map(|other| other.root), is_inverse: false };
        let mut root = path.root;
        if let Some(other) = other {
            let is_innermost = other.steps.len() + 1 == self.layouts[other.root].lengths.len();
            if !is_innermost || !other.steps.is_empty() && !other.is_first_row() {
                return;
            }
            let (own, others) = (self.layouts[root].item, self.layouts[other.root].item);
            let common = self.quantities[own].set.meet(&self.quantities[others].set);
            if *shape == Shape::Anagram && other.steps.is_empty() && path.steps.is_empty() {
                self.quantities[others].set = common.clone();
            }
            if *shape != Shape::Disjoint {
                self.quantities[own].set = common;
            }
            if other.root > root {
                if *shape == Shape::Anagram && !path.steps.is_empty() {
                    self.layouts[root].shapes.push(RowShape { other: Some(root), ..row.clone() });
                }
                row = RowShape {
                    other: Some(root),
                    is_inverse: matches!(shape, Shape::Subsequence | Shape::Substring | Shape::Subset),
                    ..row
                };
                root = other.root;
            }
        }
        self.layouts[root].shapes.push(row);
    }

    /// Call this once the spans are narrowed.
    pub fn list_primes(&mut self) {
        for (quantity, span) in self.quantities.iter_mut().zip(&self.spans) {
            if quantity.is_prime && span.high - span.low <= MAX_SIEVE {
                quantity.set = Set::of(primes(*span).map(Span::point)).meet(&quantity.set);
            }
        }
    }

    /// `value`, or a prime near it if quantity `id` must be one.
    pub fn snap(&self, id: Id, span: Span, value: i128) -> i128 {
        if !self.quantities[id].is_prime {
            return value;
        }
        let value = span.nearest(value);
        (span.low..=value).rev().chain(value..=span.high).find(|&near| is_prime(near)).unwrap_or(value)
    }
}

/// The primes in `span`, with a sieve to spare most numbers the test.
fn primes(span: Span) -> impl Iterator<Item = i128> {
    const FACTORS: i128 = 1 << 10;
    let mut has_factor = vec![false; (span.high - span.low + 1).max(0) as usize];
    for factor in (2..FACTORS).filter(|&factor| is_prime(factor) && !span.is_empty()) {
        let first = (factor * factor).max((span.low + factor - 1) / factor * factor) - span.low;
        has_factor.iter_mut().skip(first as usize).step_by(factor as usize).for_each(|marked| *marked = true);
    }
    let unmarked = (span.low..).zip(has_factor).filter(|(_, marked)| !marked).map(|(number, _)| number);
    unmarked.filter(|&number| (2..FACTORS * FACTORS).contains(&number) || is_prime(number))
}
