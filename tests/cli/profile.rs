//! `judge profile`. Nothing here depends on a timing: the fit is tested on fixed figures, beside its code.

use serde_json::{Value as Json, json};

use crate::sums::{self, RIGHT, solution};
use crate::support::Workspace;

fn sizes(profile: &Json) -> Vec<u64> {
    profile["points"].as_array().unwrap().iter().map(|point| point["size"].as_u64().unwrap()).collect()
}

#[test]
fn a_right_solution_is_timed_beside_the_reference_up_to_the_largest_input() {
    let workspace = sums::workspace("");
    let profile = workspace.judge("profile right.rs --json").exits(0).json();
    let sizes = sizes(&profile);
    assert!(
        sizes.len() > 8 && sizes.is_sorted() && (sizes[0], sizes[sizes.len() - 1]) == (1, 50),
        "{sizes:?}"
    );
    assert!(profile["points"][0]["reference_time_ms"].is_number() && profile["growth"]["best"].is_string());
    assert_eq!((&profile["size"], &profile["outlook"]["measured"]), (&json!("nums.length"), &json!(true)));
    workspace.judge("profile right.rs").says("● solution").says("+ reference").says("Estimate: It holds.");
}

#[test]
fn a_solution_that_fails_is_not_plotted() {
    let workspace = sums::workspace("");
    workspace.judge("profile wrong.rs").exits(1).says("Wrong answer").never_says("Growth");
    let profile = workspace.json("profile wrong.rs");
    assert_eq!((&profile["verdict"], &profile["points"]), (&json!("wrong_answer"), &json!([])));
    workspace.write("broken.rs", solution("oops")).judge("profile broken.rs").exits(1).says("Compile error");
    assert_eq!(workspace.judge("profile missing.rs --json").exits(2).json()["verdict"], "error");
}

#[test]
fn a_size_that_runs_out_of_time_ends_the_profile() {
    let workspace = sums::workspace("");
    let stalls = format!("while nums.len() == 50 {{ std::hint::spin_loop() }} {RIGHT}");
    let profile =
        workspace.write("stalls.rs", solution(&stalls)).json("profile stalls.rs --time-limit 200ms");
    assert_eq!(
        (&profile["outlook"]["prospect"], &profile["outlook"]["too_slow_at"]),
        (&json!("too_slow"), &json!(50))
    );
}

#[test]
fn a_file_that_keeps_state_is_not_called_wrong() {
    let workspace = sums::workspace("");
    let keeps =
        format!("static mut SUM: i64 = 0; unsafe {{ SUM += {{ let sum: i64 = {RIGHT}; sum }}; SUM }}");
    workspace.write("keeps.rs", solution(&keeps)).judge("profile keeps.rs").exits(0).says("keeps state");
}

#[test]
fn without_constraints_it_times_the_cases_there_are_and_says_that_they_cannot_tell() {
    let workspace = Workspace::new();
    workspace
        .write("problems/echo/problem.toml", "")
        .write(
            "problems/echo/cases/a.toml",
            "[[case]]\ninput = 'a'\nexpected = 'a'\n[[case]]\ninput = 'a b c'\nexpected = 'a b c'",
        )
        .write("echo.rs", "fn main() { print!(\"{}\", std::io::read_to_string(std::io::stdin()).unwrap()) }");
    let profile = workspace.json("profile echo.rs");
    assert_eq!((sizes(&profile), &profile["growth"]), (vec![1, 3], &Json::Null));
    workspace.judge("profile echo.rs").exits(0).says("the timings cannot tell");
}
