//! `judge next`: unfinished work, then what is due again, then the weakest pattern.

use std::fs;
use std::time::SystemTime;

use serde_json::{Value as Json, json};

use crate::support::Workspace;

/// What comes next after these events, each with its problem and how many days ago it was.
fn next_after(events: &[(&str, &str, u64)], flags: &str) -> Json {
    let (workspace, now) = (Workspace::new(), SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis() as u64);
    let line = |&(what, problem, days): &(&str, &str, u64)| {
        let event = if ["start", "hint", "reveal"].contains(&what) { what } else { "submit" };
        let line = json!({
            "format": 1, "at_ms": now - days * 86_400_000, "event": event, "problem": problem,
            "language": "python", "file": "a.py", "verdict": what, "score": 40, "hint": null, "number": 1,
        });
        format!("{line}\n")
    };
    fs::write(workspace.home().join("history.jsonl"), events.iter().map(line).collect::<String>()).unwrap();
    workspace
        .write("plans/mine.toml", "problems = ['two-sum', 'valid-anagram', 'coin-change', 'word-break']");
    workspace.json(&format!("next {flags}"))
}

fn pick(events: &[(&str, &str, u64)]) -> String {
    let next = next_after(events, "--plan mine");
    format!("{} {}", next["kind"].as_str().unwrap(), next["problem"].as_str().unwrap())
}

#[test]
fn a_newcomer_begins_with_the_first_of_the_plan() {
    assert_eq!(next_after(&[], "")["problem"], "contains-duplicate");
    let workspace = Workspace::new();
    workspace.judge("next --plan week").exits(0).says("hashing").says("judge start two-sum");
    workspace.judge("next --plan weak").exits(2).says("there is no plan `weak`");
}

#[test]
fn unfinished_work_comes_first_until_it_is_long_left() {
    assert_eq!(
        pick(&[("accepted", "two-sum", 6), ("start", "3sum", 3), ("time_limit", "knight", 2)]),
        "unfinished knight"
    );
    assert_eq!(pick(&[("start", "3sum", 30), ("accepted", "two-sum", 1)]), "new coin-change");
    assert_eq!(pick(&[("accepted", "two-sum", 9), ("start", "two-sum", 0)]), "unfinished two-sum");
}

#[test]
fn a_solved_problem_is_due_sooner_if_it_was_a_struggle() {
    let solved = ("accepted", "two-sum", 3);
    assert_eq!(pick(&[solved]), "new coin-change");
    assert_eq!(pick(&[("accepted", "two-sum", 5)]), "due two-sum");
    assert_eq!(pick(&[("accepted", "two-sum", 12), ("accepted", "two-sum", 7)]), "new coin-change");
    for (before, how) in
        [("hint", "with help"), ("reveal", "with help"), ("wrong_answer", "after several tries")]
    {
        let next = next_after(&[(before, "two-sum", 3), (before, "two-sum", 3), solved], "");
        assert_eq!(next["reason"], format!("due again; you solved it 3 days ago, {how}"));
    }
}

#[test]
fn the_pattern_that_needed_help_is_the_weaker() {
    let both = [("accepted", "two-sum", 0), ("accepted", "coin-change", 0)];
    assert_eq!(pick(&both), "new valid-anagram");
    assert_eq!(pick(&[&[("hint", "coin-change", 0)], &both[..]].concat()), "new word-break");
}
