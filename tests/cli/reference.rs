//! A problem without a reference, and `judge reference`.

use serde_json::{Value as Json, json};

use crate::support::{Workspace, has, has_time};

const SPEC: &str = r#"# Kept.
signature = "fewest(coins: int[], amount: int) -> int"
constraints = ["1 <= coins.length <= 12", "1 <= coins[i] <= 2^31 - 1", "0 <= amount <= 10^4"]
"#;
const EXAMPLES: &str = "[[case]]\ninput = { coins = [1, 5], amount = 7 }\nexpected = 3\n\
                        [[case]]\ninput = { coins = [4], amount = 6 }\nexpected = -1";

const TABLE: &str = "let mut best = vec![0; amount as usize + 1];
    for sum in 1..=amount {
        let ways = coins.iter().filter(|&&coin| coin <= sum).map(|coin| best[(sum - coin) as usize]);
        best[sum as usize] = ways.filter(|&count| count >= 0).min().map_or(-1, |count| count + 1);
    }
    best[amount as usize]";
const EXPONENTIAL: &str = "if amount == 0 { return 0; }
    let ways = coins.iter().filter(|&&coin| coin <= amount).map(|coin| fewest(coins.clone(), amount - coin));
    ways.filter(|&count| count >= 0).min().map_or(-1, |count| count + 1)";
const GREEDY: &str = "let (mut coins, mut left, mut count) = (coins, amount, 0);
    coins.sort();
    for coin in coins.into_iter().rev() { count += left / coin; left %= coin; }
    if left == 0 { count } else { -1 }";

fn solution(body: &str) -> String {
    format!("fn fewest(coins: Vec<i32>, amount: i32) -> i32 {{\n    {body}\n}}\n")
}

fn workspace() -> Workspace {
    let workspace = Workspace::new();
    workspace
        .write("problems/change/problem.toml", SPEC)
        .write("problems/change/cases/examples.toml", EXAMPLES);
    for (name, body) in [("table.rs", TABLE), ("exponential.rs", EXPONENTIAL), ("greedy.rs", GREEDY)] {
        workspace.write(name, solution(body));
    }
    workspace
}

fn standing(workspace: &Workspace) -> (Json, Json) {
    let line =
        workspace.judge("list --json").json_lines().into_iter().find(|line| line["id"] == "change").unwrap();
    (line["solved"].clone(), line["unproven"].clone())
}

#[test]
fn without_a_reference_generated_inputs_find_limits_and_crashes_and_prove_nothing() {
    let workspace = workspace();
    assert_eq!(workspace.json("submit exponential.rs --time-limit 200ms")["verdict"], "time_limit");
    workspace.write("crashes.rs", solution(&format!("assert!(coins.len() < 5); {TABLE}")));
    let failure = &workspace.judge("submit crashes.rs --json --save").exits(1).json()["failure"];
    assert_eq!((&failure["input"]["coins"], &failure["expected"]), (&json!([1, 1, 1, 1, 1]), &Json::Null));
    assert_eq!(workspace.json("run crashes.rs")["failure"]["group"], "your cases");

    let report = workspace.judge("submit greedy.rs --json").exits(0).json();
    assert_eq!(report["coverage"], "listed");
    assert_eq!(report["total"].as_u64().unwrap() - report["unchecked"].as_u64().unwrap(), 2);
    let ran = workspace.judge("submit greedy.rs");
    ran.says("those answers were not checked")
        .says("judge reference change FILE --brute")
        .never_says("Accepted");
    assert_eq!(standing(&workspace), (json!(false), json!(true)));
    workspace.judge("stats").says("Solved 0 of").says("1 more problem passed, but unproven");
}

#[test]
fn without_a_reference_an_overflow_is_pointed_out() {
    let workspace = workspace();
    workspace.write(
        "sums.rs",
        solution(&format!("std::hint::black_box(coins.iter().fold(0, |a, b| a + b)); {TABLE}")),
    );
    workspace
        .judge("submit sums.rs")
        .exits(0)
        .says("built with --debug, it fails on coins=[")
        .says("overflow");
    workspace.judge("submit table.rs").exits(0).never_says("--debug");
}

#[test]
fn one_input_needs_no_reference_and_may_be_the_sites_own_line() {
    let workspace = workspace();
    for input in [
        "coins=[1,3] amount=6",
        "'coins = [1, 3], amount = 6'",
        "coins = [1,3], amount = 6",
        "'Input: amount=6,coins=[1,3]'",
    ] {
        workspace.judge(&format!("run table.rs {input}")).exits(0).says("got 2").says("not checked");
    }
    workspace.judge("run table.rs 'coins = [1,3]'").exits(2).says("no value for amount");
    workspace.write("a.rs", "fn min_moves(_: i32, _: i32, _: i32, _: i32, _: i32) -> i32 { 0 }");
    workspace.judge("run a.rs -p knight 'n = 4, startRow = 0'").exits(2).says("no value for startCol,");
    workspace
        .write("a.rs", solution("coins[9] + amount"))
        .judge("run a.rs coins=[1] amount=1")
        .exits(1)
        .says("Runtime error");
    workspace.write("more/a.toml", "[[case]]\ninput = { coins = [1], amount = 1 }");
    workspace.judge("run table.rs --cases more").exits(2).says("no expected answer");
}

#[test]
fn a_brute_force_checks_answers_as_far_as_it_can_go() {
    if !has_time() {
        return;
    }
    let workspace = workspace();
    workspace.judge("reference change exponential.rs --brute").exits(0).says("problems/change/brute.rs");
    assert!(workspace.read("problems/change/problem.toml").starts_with(SPEC));

    let failure = &workspace.judge("submit greedy.rs --json").exits(1).json()["failure"];
    assert_eq!(failure["expected_by"], "problems/change/brute.rs");
    assert!(failure["input"]["amount"].as_i64().unwrap() <= 6, "{failure}");
    workspace
        .judge("stress greedy.rs")
        .exits(1)
        .says("the expected answer is that of problems/change/brute.rs");

    let report = workspace.judge("submit table.rs --json").exits(0).json();
    assert!(report["coverage"] == "generated" && report["unchecked"].as_u64().unwrap() > 0, "{report}");
    assert_eq!(standing(&workspace), (json!(true), json!(false)));
    assert_eq!(workspace.json("submit exponential.rs --time-limit 200ms")["verdict"], "time_limit");
}

#[test]
fn a_file_that_fails_a_listed_case_is_refused_and_nothing_changes() {
    let workspace = workspace();
    for (body, cause) in
        [("amount", "gives 7, not 3"), ("coins[9] + amount", "runtime error"), ("oops", "does not build")]
    {
        workspace.write("bad.rs", solution(body));
        for flag in ["", "--brute"] {
            workspace.judge(&format!("reference change bad.rs {flag}")).exits(2).says("refused").says(cause);
        }
    }
    workspace.judge("reference knight table.rs").exits(2).says("bundled");
    assert_eq!(workspace.read("problems/change/problem.toml"), SPEC);
    assert_eq!(std::fs::read_dir(workspace.path("problems/change")).unwrap().count(), 2);
}

#[test]
fn a_reference_that_the_brute_force_disputes_rejects_nobody() {
    let workspace = workspace();
    workspace.judge("reference change greedy.rs").exits(0);
    workspace
        .judge("submit table.rs")
        .exits(1)
        .says("the expected answer is that of problems/change/reference.rs");
    workspace.judge("reference change exponential.rs --brute").exits(0);
    for file in ["table.rs", "greedy.rs"] {
        workspace
            .judge(&format!("submit {file}"))
            .exits(2)
            .says("the reference reference.rs gives")
            .says("brute.rs gives");
    }
    workspace.judge("reference change table.rs").exits(0).says("reference-2.rs");
    assert_eq!(workspace.read("problems/change/reference.rs"), solution(GREEDY));
    assert_eq!(workspace.judge("submit table.rs --json").exits(0).json()["unchecked"], 0);
}

#[test]
fn a_reference_brings_its_local_files() {
    if !has("python") {
        return;
    }
    let workspace = workspace();
    workspace.write("mine/known.py", "ANSWERS = {7: 3, 6: -1}\n");
    workspace.write(
        "mine/a.py",
        "from known import ANSWERS\ndef fewest(coins, amount):\n    return ANSWERS.get(amount, 0)\n",
    );
    workspace.judge("reference change mine/a.py").exits(0).never_says("No hidden cases");
    assert!(workspace.path("problems/change/known.py").exists());
}
