//! Reports as a terminal shows them, and as JUnit XML.

pub mod created;
mod difference;
mod failure;
pub mod junit;
pub mod live;
pub mod mock;
mod plot;
pub mod profile;
pub mod report;
pub mod screen;
pub mod stats;
pub mod table;

/// The width of a column that holds these texts.
pub fn widest<'a>(texts: impl IntoIterator<Item = &'a String>) -> usize {
    texts.into_iter().map(|text| text.chars().count()).max().unwrap_or(0)
}
