//! Everything that the judge prints: for a terminal, as JSON, and as JUnit XML.

mod closing;
mod created;
mod difference;
mod failure;
pub mod json;
pub mod junit;
mod markdown;
pub mod mock;
mod page;
mod plot;
pub mod problem;
pub mod profile;
mod spinner;
pub mod stats;
mod table;
mod terminal;

pub use created::Created;
pub use page::{BAD, BOLD, DIM, GOOD, NOTICE, PLAIN, Page, has_reader, output_failure};
pub use spinner::Spinner;
pub use table::{Row, table};
pub use terminal::Terminal;
