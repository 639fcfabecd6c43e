//! Generates inputs from constraints: all of them, the smallest, edge cases, random ones and the largest.
//!
//! The rules become a `model` of quantities whose spans narrow as values are chosen. `sample` chooses at random
//! to a `style`, and `enumerate` chooses in every way. Validation has the last word on whatever either builds.

mod arrange;
mod bounds;
mod build;
mod class;
mod count;
mod domain;
mod draw;
mod enumerate;
mod fill;
mod layout;
mod model;
mod narrow;
mod pattern;
mod predicate;
mod prepare;
mod random;
mod sample;
mod sequence;
mod set;
mod setup;
mod shapes;
mod small;
mod span;
mod style;
mod table;
#[cfg(test)]
pub mod tests;
mod text;
mod topology;
mod totals;
mod translate;
mod tree;

pub use bounds::{Bounds, NO_CAP};
pub use count::Count;
pub use domain::Domain;
pub use prepare::Lack;
pub use random::Random;
pub use set::Pool;
pub use setup::DomainError;
