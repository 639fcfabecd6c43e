//! `judge mock`: the choice of problems, the seal, the deadline and the debrief.

use std::fs;

use serde_json::{Value as Json, json};

use crate::sums::{self, CLAMPS, RIGHT, solution};
use crate::support::{Desk, has, project};

const ATTEMPT: &str = "mocks/1/sums/attempt.rs";
const HINT: &str = "Large items count in full.";
/// What only the hidden case, its group, the hint and the model solution hold.
const SECRETS: [&str; 5] = ["-73", "telltale", "Large items", "Likely cause", "model_only"];

/// A workspace in which `sums` has a hidden case that `wrong.rs` fails, a hint for that, and a model solution.
fn desk() -> Desk {
    let desk = sums::desk(&format!("tags = ['own']\n[[mistake]]\nfile = 'clamps.rs'\nhint = '{HINT}'"));
    desk.write("problems/sums/clamps.rs", solution(CLAMPS))
        .write("problems/sums/cases/telltale.toml", "[[case]]\ninput = { nums = [-73, 99] }")
        .write("solutions/sums/model.rs", format!("// model_only\n{}", solution(RIGHT)));
    desk
}

fn running() -> Desk {
    let desk = desk();
    desk.judge("mock --tag own --lang rust").exits(0).says(ATTEMPT);
    desk
}

fn ids(mock: &Json) -> Vec<&str> {
    mock["problems"].as_array().unwrap().iter().map(|task| task["problem"].as_str().unwrap()).collect()
}

#[test]
fn by_default_it_is_two_problems_in_two_hours_and_only_one_at_a_time() {
    let desk = Desk::new();
    desk.judge("mock status").exits(2).says("begin one");
    desk.judge("mock finish").exits(2).says("begin one");
    let mock = desk.json("mock");
    assert_eq!((ids(&mock).len(), &mock["seconds_left"]), (2, &json!(7200.0)));
    assert_ne!(mock["problems"][0]["difficulty"], mock["problems"][1]["difficulty"]);
    assert!(desk.read(mock["problems"][0]["file"].as_str().unwrap()).contains("not written yet"));

    desk.judge("mock").exits(2).says("a mock is running");
    assert_eq!(desk.json("mock status")["deadline_ms"], mock["deadline_ms"]);
    assert_eq!(desk.json("mock finish")["state"], "finished");
    let again = desk.json(&format!("mock --minutes 1.5 --seed {}", mock["seed"]));
    assert_eq!(
        (ids(&again), &again["folder"], &again["seconds_left"]),
        (ids(&mock), &json!("mocks/2"), &json!(90.0))
    );
}

#[test]
fn unsolved_problems_come_first() {
    let desk = desk();
    desk.write("problems/other/problem.toml", "tags = ['own']").judge("submit right.rs").exits(0);
    for seed in 0..6 {
        assert_eq!(ids(&desk.json(&format!("mock --tag own --count 1 --seed {seed}"))), ["other"]);
        desk.judge("mock finish").exits(0);
    }
}

#[test]
fn wishes_that_cannot_be_met_start_no_clock() {
    let desk = desk();
    desk.judge("mock --tag ches").exits(2).says("did you mean `chess`");
    desk.judge("mock --tag own --count 2").exits(2).says("--count 1");
    desk.judge("mock --tag own --difficulty hard").exits(2).says("no problem");
    for flags in
        ["--count 0", "--minutes 0", "--minutes nan", "--time 90", "--minutes 1 --time 1m", "--lang x"]
    {
        desk.judge(&format!("mock {flags}")).exits(2);
    }
    assert!(!desk.path("mocks").exists() && !desk.home().join("mock.json").exists());
}

#[test]
fn no_command_gives_away_a_hidden_case_a_hint_or_the_solution() {
    let desk = desk();
    let commands = [
        ("submit wrong.rs", 1),
        ("submit wrong.rs right.rs --junit report.xml --save", 1),
        ("run wrong.rs", 0),
        ("run printing.rs", 0),
        ("stress wrong.rs", 2),
        ("profile wrong.rs", 2),
        ("show sums --solution", 2),
        ("case list sums", 0),
        ("check sums", 2),
        ("stats", 0),
    ];
    desk.write("printing.rs", solution(&format!("println!(\"{{nums:?}}\"); {RIGHT}")));
    let before: String =
        commands.iter().map(|(words, _)| desk.judge(&words.replace("--save", "")).text()).collect();
    assert!(SECRETS.iter().all(|secret| before.contains(secret)), "{before}");

    desk.judge("mock --tag own --lang rust").exits(0);
    for (words, code) in commands {
        for format in ["", "--json"] {
            desk.write("report.xml", "");
            let text = desk.judge(&format!("{words} {format}")).exits(code).text() + &desk.read("report.xml");
            assert!(SECRETS.iter().all(|secret| !text.contains(secret)), "{words} {format}:\n{text}");
        }
    }
    assert!(!desk.path("problems/sums/cases/saved.toml").exists());
    desk.judge("show knight --solution").exits(0);
}

#[test]
fn a_hidden_group_tells_only_pass_or_fail_and_an_example_tells_all() {
    let desk = running();
    let report = desk.json("submit wrong.rs");
    assert_eq!(
        (&report["verdict"], &report["failure"], &report["hint"]),
        (&json!("wrong_answer"), &Json::Null, &Json::Null)
    );
    let hidden = &report["groups"].as_array().unwrap()[1..];
    assert!(hidden.iter().all(|group| group["hidden"] == true && group["total"] == 1), "{report}");
    desk.judge("submit wrong.rs").says("hidden 1").says("Wrong answer on a hidden case.");
    desk.write("zero.rs", solution("0")).judge("submit zero.rs").says("expected 3, got 0");
    desk.judge("submit right.rs --time-limit 1m").exits(2).says("looser limits");
}

#[test]
fn a_failing_reference_does_not_quote_a_hidden_case() {
    let desk = running();
    desk.write("problems/sums/reference.rs", solution(&format!("assert!(nums[0] > 0); {RIGHT}")));
    desk.judge("submit right.rs").exits(2).says("a hidden case could not be judged").never_says("-73");
    assert_eq!(desk.json("mock status")["problems"][0]["submits"], 0);
}

#[test]
fn the_debrief_explains_the_best_submit_as_it_was_handed_in() {
    let desk = running();
    let best = desk.write(ATTEMPT, solution(CLAMPS)).json(&format!("submit {ATTEMPT}"));
    let worse = desk.write(ATTEMPT, "fn").json(&format!("submit {ATTEMPT}"));
    assert_eq!((&worse["mock"]["counted"], &worse["mock"]["best_score"]), (&json!(true), &best["score"]));
    desk.write(ATTEMPT, solution(RIGHT));

    desk.judge("mock finish").exits(0).says("telltale").says("expected 91, got 90").says(HINT);
    let debrief = desk.json("mock finish");
    let task = &debrief["problems"][0];
    assert_eq!(
        (&debrief["score"], &task["submits"], &task["report"]["hint"]),
        (&best["score"], &json!(2), &json!(HINT))
    );
    let stats = desk.json("stats");
    assert_eq!((&stats["mock_scores"], &stats["mistakes"][0]["count"]), (&json!([best["score"]]), &json!(1)));
    desk.judge("show sums --solution").exits(0);
}

#[test]
fn a_snapshot_takes_local_headers_along() {
    if !has("c") {
        return;
    }
    let desk = running();
    desk.write("lib/answer.h", "#define ANSWER 3\n").write(
        "code/a.c",
        "#include \"../lib/answer.h\"\nlong long total(int* nums, int numsSize) { return ANSWER; }",
    );
    desk.judge("submit code/a.c").exits(1);
    desk.write("lib/answer.h", "broken");
    assert_eq!(desk.json("mock finish")["problems"][0]["report"]["failure"]["actual"], 3);
}

#[test]
fn a_late_submit_is_judged_but_does_not_count() {
    let desk = desk();
    desk.judge("mock --tag own --time 1ms").exits(0);
    desk.judge("run right.rs").exits(0);
    desk.judge("submit right.rs").exits(0).says("does not count in the mock: its time is up");
    let status = desk.json("mock status");
    assert_eq!((&status["state"], &status["score"]), (&json!("time_up"), &json!(0)));
    desk.judge("mock").exits(2).says("judge mock finish");
    assert_eq!(desk.json("mock finish")["problems"][0]["verdict"], Json::Null);
}

#[test]
fn submits_side_by_side_all_count() {
    let desk = running();
    let submit = |file: &str| assert_eq!(desk.json(&format!("submit {file}"))["mock"]["counted"], true);
    std::thread::scope(|scope| {
        for file in ["wrong.rs", "right.rs", "wrong.rs", "wrong.rs", "wrong.rs"] {
            scope.spawn(|| submit(file));
        }
    });
    let status = desk.json("mock status");
    assert_eq!((&status["score"], &status["problems"][0]["submits"]), (&json!(100), &json!(5)));
}

#[test]
fn a_stored_mock_of_format_one_opens_and_a_damaged_one_costs_no_verdict() {
    let desk = desk();
    let state = desk.home().join("mock.json");
    fs::copy(project("tests/fixtures/stored/mock-1.json"), &state).unwrap();
    desk.judge("mock status").exits(0).says("time is up after 2:00:00 · score 75").says("0:25:00");
    for (text, advice) in [("{", "is damaged; delete it"), (r#"{"format":2}"#, "upgrade oa-judge")] {
        fs::write(&state, text).unwrap();
        desk.judge("mock").exits(2).says(advice);
        desk.judge("submit right.rs").exits(0).says(advice);
    }
}
