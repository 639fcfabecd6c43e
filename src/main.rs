//! A local judge for online-assessment and contest problems.

mod constraint;
mod language;
mod process;
mod solver;
mod value;

fn main() {
    process::serve_if_launcher();
}
