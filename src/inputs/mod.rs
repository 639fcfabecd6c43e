//! Constraints, and making and shrinking the inputs that meet them. Nothing here touches a file or a process.

pub mod constraint;
pub mod figures;
pub mod format;
pub mod generate;
pub mod mutate;
pub mod shrink;

pub use constraint::Constraints;
pub use generate::Domain;
