//! The history, `judge stats`, and the marks of `judge list`.

use std::fs;

use serde_json::{Value as Json, json};

use crate::sums::{self, RIGHT, solution};
use crate::support::{Workspace, project};

fn history(workspace: &Workspace) -> String {
    fs::read_to_string(workspace.home().join("history.jsonl")).unwrap()
}

fn listed(workspace: &Workspace, id: &str) -> Json {
    workspace.judge("list --json").exits(0).json_lines().into_iter().find(|line| line["id"] == id).unwrap()
}

#[test]
fn only_an_accepted_submit_marks_a_problem_as_solved() {
    let workspace = sums::workspace("");
    workspace.judge("run right.rs").exits(0);
    workspace.judge("submit wrong.rs").exits(1);
    assert_eq!(
        (&listed(&workspace, "sums")["solved"], &listed(&workspace, "sums")["submits"]),
        (&json!(false), &json!(1))
    );
    workspace.judge("list").never_says("✓").says("~");

    workspace.judge("submit right.rs wrong.rs").exits(1);
    assert_eq!(
        (&listed(&workspace, "sums")["solved"], &listed(&workspace, "knight")["solved"]),
        (&json!(true), &json!(false))
    );
    workspace.judge("list").says("✓");
    workspace.judge("list --unsolved").says("knight").never_says("✓");
    assert_eq!(history(&workspace).lines().count(), 3);
}

#[test]
fn a_pass_that_needed_a_looser_limit_solves_nothing() {
    let workspace = sums::workspace("[limits]\nmemory = '32MiB'");
    let greedy = format!(
        "static ONCE: std::sync::OnceLock<Vec<u8>> = std::sync::OnceLock::new();
        std::hint::black_box(ONCE.get_or_init(|| vec![1; 128 << 20])); {RIGHT}"
    );
    workspace.write("greedy.rs", solution(&greedy)).judge("submit greedy.rs --memory-limit 512MiB").exits(0);
    assert_eq!(listed(&workspace, "sums")["solved"], false);
    workspace.judge("submit right.rs --memory-limit 512MiB").exits(0);
    assert_eq!(listed(&workspace, "sums")["solved"], true);
}

#[test]
fn writers_side_by_side_and_a_torn_line_lose_nothing() {
    let workspace = sums::workspace("");
    fs::write(workspace.home().join("history.jsonl"), r#"{"format":1,"at_ms":1,"event":"sub"#).unwrap();
    std::thread::scope(|scope| {
        (0..6).for_each(|_| _ = scope.spawn(|| _ = workspace.judge("submit right.rs").exits(0)))
    });
    let stats = workspace.judge("stats --json");
    assert_eq!((&stats.json()["submits"], stats.stderr.as_str()), (&json!(6), ""));
    assert_eq!(history(&workspace).lines().count(), 7);
}

#[test]
fn a_history_that_cannot_be_written_costs_no_verdict() {
    let workspace = sums::workspace("");
    fs::create_dir(workspace.home().join("history.jsonl")).unwrap();
    workspace.judge("submit right.rs").exits(0).says("Accepted").says("Warning: this is not in your history");
    workspace.judge("list").exits(0).says("Warning: no history");
}

#[test]
fn stats_sum_up_a_stored_history_of_format_one() {
    let workspace = Workspace::new();
    fs::copy(project("tests/fixtures/stored/history-1.jsonl"), workspace.home().join("history.jsonl"))
        .unwrap();
    let stats = workspace.json("stats");
    assert_eq!(
        (&stats["solved"], &stats["submits"], &stats["mock_scores"]),
        (&json!(1), &json!(5), &json!([35]))
    );
    assert_eq!(stats["difficulties"]["easy"]["median_seconds_to_solve"], 900.0);
    assert_eq!((&stats["tags"]["chess"]["solved"], &stats["tags"]["math"]["solved"]), (&json!(1), &json!(0)));
    assert_eq!(stats["rejections"][0], json!({ "verdict": "wrong_answer", "count": 2 }));
    assert_eq!(
        stats["mistakes"][0],
        json!({ "problem": "knight", "hint": "Count moves, not squares.", "count": 2 })
    );
    assert_eq!(stats["next"][0]["problem"], "knight-bishop");
    workspace.judge("stats").says("0:15:00").says("2× knight: Count moves").says("judge watch knight-bishop");
    workspace.judge("history show 1").exits(2).says("was never kept");
}

#[test]
fn each_submit_can_be_listed_shown_and_compared_after_its_file_has_changed() {
    let workspace = sums::workspace("");
    workspace.judge("history show").exits(2).says("nothing has been submitted");
    for body in ["0", "1", RIGHT] {
        workspace.write("a.rs", solution(body)).judge("submit a.rs");
    }
    workspace.write("a.rs", "");
    let lines = workspace.judge("history sums --json").json_lines();
    let verdicts: Vec<_> =
        lines.iter().map(|line| json!([line["number"], line["verdict"], line["kept"]])).collect();
    assert_eq!(
        json!(verdicts),
        json!([[1, "wrong_answer", true], [2, "wrong_answer", true], [3, "accepted", true]])
    );
    assert_eq!(workspace.judge("history show 2").stdout, solution("1"));
    workspace.judge("history diff").exits(0).says(&format!("-    1\n+    {RIGHT}\n"));
    workspace.judge("history diff 2").says("-    0\n+    1\n");
    workspace.judge("history diff 3 1").says("+    0\n");
    workspace.judge("history diff 1").exits(2).says("is the first to sums");
    workspace.judge("history show 4").exits(2).says("there is no submit 4");
    workspace.judge("history knight").exits(0).says("no submit yet");
    workspace.judge("history smus").exits(2).says("did you mean `sums`");

    fs::remove_dir_all(workspace.home().join("sources")).unwrap();
    workspace.judge("history").says("source not kept");
    workspace.judge("history show").exits(2).says("only the latest 32 MiB");
}

#[test]
fn a_newcomer_is_sent_to_an_easy_problem() {
    let workspace = Workspace::new();
    let stats = workspace.json("stats");
    assert_eq!(stats["solved"], 0);
    assert_eq!(listed(&workspace, stats["next"][0]["problem"].as_str().unwrap())["difficulty"], "easy");
}
