//! The lines in which two texts differ.

use std::time::{Duration, Instant};

use similar::algorithms::{Capture, Replace, myers};
use similar::{ChangeTag, DiffOp};

const CONTEXT: usize = 3;
/// After this the result is still right, but may not be the shortest.
const PATIENCE: Duration = Duration::from_secs(1);

/// The steps that turn `old` into `new`.
pub fn steps(old: &[&str], new: &[&str]) -> Vec<DiffOp> {
    // The crate's usual entry compiles every algorithm many times over, which slows the build by a tenth.
    let (mut steps, deadline) = (Replace::new(Capture::new()), Some(Instant::now() + PATIENCE));
    let Ok(()) = myers::diff_deadline_raw(&mut steps, old, 0..old.len(), new, 0..new.len(), deadline);
    steps.into_inner().into_ops()
}

/// The hunks of a unified diff. Empty if the texts have the same lines.
pub fn unified(old: &str, new: &str) -> String {
    let [old, new] = [old, new].map(|text| text.lines().collect::<Vec<_>>());
    let mut text = String::new();
    for hunk in similar::group_diff_ops(steps(&old, &new), CONTEXT) {
        let [before, after] = [DiffOp::old_range, DiffOp::new_range].map(|range| {
            let length: usize = hunk.iter().map(|step| range(step).len()).sum();
            format!("{},{length}", range(&hunk[0]).start + usize::from(length > 0))
        });
        text += &format!("@@ -{before} +{after} @@\n");
        for change in hunk.iter().flat_map(|step| step.iter_changes(&old, &new)) {
            let sign = match change.tag() {
                ChangeTag::Equal => ' ',
                ChangeTag::Delete => '-',
                ChangeTag::Insert => '+',
            };
            text += &format!("{sign}{}\n", change.value());
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_lines_near_a_change_are_given() {
        let (old, new) = ("1\n2\n3\n4\n5\n6\n", "1\n2\n3\n4\nfive\n6\n7\n");
        assert_eq!(unified(old, new), "@@ -2,5 +2,6 @@\n 2\n 3\n 4\n-5\n+five\n 6\n+7\n");
        assert_eq!(unified("", "a"), "@@ -0,0 +1,1 @@\n+a\n");
        assert_eq!(unified(old, old), "");
    }
}
