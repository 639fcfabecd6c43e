//! Values, signatures, units, verdicts and comparison. Nothing here touches a file or a process.

pub mod compare;
#[cfg(test)]
pub mod testing;
pub mod units;
pub mod value;
pub mod verdict;
