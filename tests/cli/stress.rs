//! `judge stress`.

use serde_json::json;

use crate::sums::{self, solution};
use crate::support::{Workspace, project};

#[test]
fn all_runs_exactly_the_narrowed_domain_or_says_how_large_it_is() {
    let workspace = Workspace::new();
    workspace.write("a.rs", std::fs::read(project("solutions/knight-bishop/bfs.rs")).unwrap());
    let report = workspace.json("stress a.rs --all --where 'n <= 8'");
    assert_eq!(
        (&report["verdict"], &report["passed"], &report["total"]),
        (&json!("accepted"), &json!(446_170), &json!(446_170))
    );
    workspace.judge("stress a.rs --all").exits(2).says("10^14").says("--where \"n <= ");
    workspace.judge("stress a.rs --where 'n < 3'").exits(2).says("n < 3").says("4 <= n");
    workspace.judge("stress a.rs --where 'm < 3'").exits(2).says("--where").says("^");
}

#[test]
fn a_count_or_a_time_ends_the_hunt() {
    let workspace = sums::workspace("");
    assert_eq!(workspace.json("stress right.rs --count 1234")["passed"], 1234);
    assert!(
        workspace.judge("stress right.rs --seconds 0.2 --json").exits(0).json()["passed"].as_u64().unwrap()
            > 0
    );
    workspace
        .judge("stress wrong.rs --count 500 --where 'nums[i] <= 90'")
        .exits(0)
        .says("No failure in 500 inputs");
}

#[test]
fn the_end_of_the_time_lets_no_endless_case_pass() {
    let workspace = sums::workspace("");
    workspace.write("slow.rs", solution("loop { std::hint::black_box(&nums); }"));
    assert_eq!(workspace.json("stress slow.rs --seconds 0.01 --time-limit 200ms")["verdict"], "time_limit");
}

#[test]
fn a_failure_is_shrunk_within_the_narrowing_and_then_runs_first() {
    let workspace = sums::workspace("");
    let report =
        workspace.json("stress wrong.rs --seed 7 --where 'nums[i] >= 95' --where 'nums.length >= 2' --save");
    assert_eq!(report["failure"]["input"], json!({ "nums": [95, 95] }));
    assert_eq!(workspace.judge("run wrong.rs --json").exits(1).json()["failure"]["group"], "your cases");
}

#[test]
fn against_takes_the_place_of_the_reference() {
    let workspace = sums::workspace("");
    workspace.judge("stress wrong.rs --against wrong.rs --count 500").exits(0);
    let report = workspace.json("stress right.rs --against wrong.rs --save");
    assert_eq!((&report["failure"]["expected"], &report["failure"]["actual"]), (&json!(90), &json!(91)));
    workspace.judge("run right.rs").exits(0);
}
