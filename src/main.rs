//! A local judge for online-assessment and contest problems.

mod value;

fn main() {}
