//! A small problem for tests that need one, in Rust so that they run everywhere.

use crate::support::Workspace;

pub const SPEC: &str = r#"signature = "total(nums: int[]) -> long"
constraints = ["1 <= nums.length <= 50", "-100 <= nums[i] <= 100"]
reference = "reference.rs"
"#;

pub const RIGHT: &str = "nums.iter().map(|&x| x as i64).sum()";
/// Wrong only where an item is over 90.
pub const CLAMPS: &str = "nums.iter().map(|&x| x.min(90) as i64).sum()";

pub fn solution(body: &str) -> String {
    format!("fn total(nums: Vec<i32>) -> i64 {{\n    {body}\n}}\n")
}

/// A workspace with the problem `sums`, whose spec ends in `more`, and `right.rs` and `wrong.rs`.
pub fn workspace(more: &str) -> Workspace {
    furnish(Workspace::new(), more)
}

pub fn furnish(workspace: Workspace, more: &str) -> Workspace {
    workspace
        .write("problems/sums/problem.toml", format!("{SPEC}{more}"))
        .write("problems/sums/reference.rs", solution(RIGHT))
        .write(
            "problems/sums/cases/examples.toml",
            "[[case]]\ninput = { nums = [1, 2] }\nexpected = 3\n\n[[case]]\ninput = { nums = [4] }\n",
        )
        .write("right.rs", solution(RIGHT))
        .write("wrong.rs", solution(CLAMPS));
    workspace
}
