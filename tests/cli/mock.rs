//! `judge mock`: the choice of problems, the seal, the deadline and the debrief.

use std::fs;

use serde_json::{Value as Json, json};

use crate::sums::{self, CLAMPS, RIGHT, solution};
use crate::support::{Workspace, has, project};

const ATTEMPT: &str = "mocks/1/sums/attempt.rs";
const HINT: &str = "Large items count in full.";
/// What only the hidden case, its group, the hint and the model solution hold.
const SECRETS: [&str; 5] = ["-73", "telltale", "Large items", "Likely cause", "model_only"];

/// A workspace in which `sums` has a hidden case that `wrong.rs` fails, a hint for that, and a model solution.
fn workspace() -> Workspace {
    let workspace =
        sums::workspace(&format!("tags = ['own']\n[[mistake]]\nfile = 'clamps.rs'\nhint = '{HINT}'"));
    workspace
        .write("problems/sums/clamps.rs", solution(CLAMPS))
        .write("problems/sums/cases/telltale.toml", "[[case]]\ninput = { nums = [-73, 99] }")
        .write("solutions/sums/model.rs", format!("// model_only\n{}", solution(RIGHT)));
    workspace
}

fn running() -> Workspace {
    let workspace = workspace();
    workspace.judge("mock --tag own --lang rust").exits(0).says(ATTEMPT);
    workspace
}

fn ids(mock: &Json) -> Vec<&str> {
    mock["problems"].as_array().unwrap().iter().map(|task| task["problem"].as_str().unwrap()).collect()
}

#[test]
fn by_default_it_is_two_problems_in_two_hours_and_only_one_at_a_time() {
    let workspace = Workspace::new();
    workspace.judge("mock status").exits(2).says("begin one");
    workspace.judge("mock finish").exits(2).says("begin one");
    let mock = workspace.json("mock");
    assert_eq!((ids(&mock).len(), &mock["seconds_left"]), (2, &json!(7200.0)));
    assert_ne!(mock["problems"][0]["difficulty"], mock["problems"][1]["difficulty"]);
    assert!(workspace.read(mock["problems"][0]["file"].as_str().unwrap()).contains("not written yet"));

    workspace.judge("mock").exits(2).says("a mock is running");
    assert_eq!(workspace.json("mock status")["deadline_ms"], mock["deadline_ms"]);
    assert_eq!(workspace.json("mock finish")["state"], "finished");
    let again = workspace.json(&format!("mock --minutes 1.5 --seed {}", mock["seed"]));
    assert_eq!(
        (ids(&again), &again["folder"], &again["seconds_left"]),
        (ids(&mock), &json!("mocks/2"), &json!(90.0))
    );
}

#[test]
fn unsolved_problems_come_first() {
    let workspace = workspace();
    workspace.write("problems/other/problem.toml", "tags = ['own']").judge("submit right.rs").exits(0);
    for seed in 0..6 {
        assert_eq!(ids(&workspace.json(&format!("mock --tag own --count 1 --seed {seed}"))), ["other"]);
        workspace.judge("mock finish").exits(0);
    }
}

#[test]
fn wishes_that_cannot_be_met_start_no_clock() {
    let workspace = workspace();
    workspace.judge("mock --tag ches").exits(2).says("did you mean `chess`");
    workspace.judge("mock --tag own --count 2").exits(2).says("--count 1");
    workspace.judge("mock --tag own --difficulty hard").exits(2).says("no problem");
    for flags in
        ["--count 0", "--minutes 0", "--minutes nan", "--time 90", "--minutes 1 --time 1m", "--lang x"]
    {
        workspace.judge(&format!("mock {flags}")).exits(2);
    }
    assert!(!workspace.path("mocks").exists() && !workspace.home().join("mock.json").exists());
}

#[test]
fn a_mock_can_be_on_named_problems_a_plan_or_a_preset() {
    let workspace = workspace();
    let begin = |words: &str| {
        let mock = workspace.json(&format!("mock {words}"));
        workspace.judge("mock finish").exits(0);
        mock
    };
    assert_eq!(ids(&begin("knight-bishop sums")), ["knight-bishop", "sums"]);
    workspace.write("plans/mine.toml", "problems = ['two-sum', 'sums']");
    assert_eq!(ids(&begin("--plan mine")), ["sums", "two-sum"]);
    let ladder = begin("--preset ladder");
    let difficulties: Vec<_> =
        ladder["problems"].as_array().unwrap().iter().map(|it| &it["difficulty"]).collect();
    assert_eq!(
        json!([difficulties, ladder["seconds_left"]]),
        json!([["easy", "medium", "medium", "hard"], 4200.0])
    );
    assert_eq!(begin("--preset pair --minutes 1")["seconds_left"], 60.0);
    workspace.judge("mock sums sums").exits(2).says("named twice");
    workspace.judge("mock knihgt").exits(2).says("did you mean `knight`");
    workspace.judge("mock sums --count 2").exits(2);
}

#[test]
fn fifteen_fixed_tests_score_a_submit_and_the_debrief_tells_what_slipped_past_them() {
    let workspace = running();
    let tests = |body: &str, flags: &str| {
        workspace.write("a.rs", solution(body)).json(&format!("submit a.rs {flags}"))["tests"].take()
    };
    assert_eq!(workspace.json("mock status")["problems"][0]["tests"], json!({ "passed": 0, "total": 15 }));
    let fails_long = format!("assert!(nums.len() < 10); {RIGHT}");
    let first = tests(&fails_long, "");
    let verdicts = first["verdicts"].as_array().unwrap();
    assert!(verdicts[..5].iter().all(|it| it == "accepted"), "{first}");
    assert!(verdicts[9..].iter().all(|it| it == "runtime_error"), "{first}");
    workspace.judge("case add sums nums=[1,2,3,4,5,6,7,8,9,10,11]").exits(0);
    assert_eq!(tests(&fails_long, "--seed 5 --jobs 1"), first);

    // The user's own cases are never among the tests.
    assert_eq!(tests(&format!("assert!(nums != Vec::from_iter(1..=11)); {RIGHT}"), "")["passed"], 15);
    let task = workspace.json("mock status")["problems"][0].take();
    assert_eq!(
        json!([task["tests"]["passed"], task["verdict"], task["slipped"]]),
        json!([15, "runtime_error", true])
    );
    workspace.judge("mock finish").says("15 of 15 tests").says("A bug in sums slipped past the 15 tests");
    workspace.judge("stats").says("15 of 15");
    assert_eq!(workspace.json("submit a.rs")["tests"], Json::Null);
}

#[test]
fn the_larger_tests_do_not_run_after_four_time_limits() {
    let workspace = running();
    workspace.write("a.rs", solution("loop { std::hint::black_box(&nums); }"));
    let verdicts = workspace.json("submit a.rs --time-limit 50ms")["tests"]["verdicts"].take();
    assert_eq!(verdicts, json!([vec![Some("time_limit"); 4], vec![None; 11]].concat()));
}

#[test]
fn tags_and_earlier_submits_wait_for_the_end() {
    let workspace = workspace();
    workspace.judge("submit right.rs").exits(0);
    workspace.judge("mock sums").exits(0);
    assert_eq!(workspace.json("next")["kind"], "mock");
    assert_eq!(workspace.json("show sums")["tags"], json!([]));
    workspace.judge("list --tag own").never_says("sums");
    workspace.judge("history show 1").exits(2).says("a running mock hides it");
    workspace.judge("mock finish").exits(0);
    workspace.judge("list --tag own").says("sums");
    workspace.judge("history show 1").exits(0);
}

#[test]
fn no_command_gives_away_a_hidden_case_a_hint_or_the_solution() {
    let workspace = workspace();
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
    workspace.write("printing.rs", solution(&format!("println!(\"{{nums:?}}\"); {RIGHT}")));
    let before: String =
        commands.iter().map(|(words, _)| workspace.judge(&words.replace("--save", "")).text()).collect();
    assert!(SECRETS.iter().all(|secret| before.contains(secret)), "{before}");

    workspace.judge("mock --tag own --lang rust").exits(0);
    for (words, code) in commands {
        for format in ["", "--json"] {
            workspace.write("report.xml", "");
            let text = workspace.judge(&format!("{words} {format}")).exits(code).text()
                + &workspace.read("report.xml");
            assert!(SECRETS.iter().all(|secret| !text.contains(secret)), "{words} {format}:\n{text}");
        }
    }
    assert!(!workspace.path("problems/sums/cases/saved.toml").exists());
    workspace.judge("show knight --solution").exits(0);
}

#[test]
fn a_hidden_group_tells_only_pass_or_fail_and_an_example_tells_all() {
    let workspace = running();
    let report = workspace.json("submit wrong.rs");
    assert_eq!(
        (&report["verdict"], &report["failure"], &report["hint"]),
        (&json!("wrong_answer"), &Json::Null, &Json::Null)
    );
    let hidden = &report["groups"].as_array().unwrap()[1..];
    assert!(hidden.iter().all(|group| group["hidden"] == true && group["total"] == 1), "{report}");
    workspace.judge("submit wrong.rs").says(" of 15 tests").says("Wrong answer on a hidden case.");
    workspace.write("zero.rs", solution("0")).judge("submit zero.rs").says("expected 3, got 0");
    workspace.judge("submit right.rs --time-limit 1m").exits(2).says("looser limits");
}

#[test]
fn a_failing_reference_does_not_quote_a_hidden_case() {
    let workspace = running();
    workspace.write("problems/sums/reference.rs", solution(&format!("assert!(nums[0] > 0); {RIGHT}")));
    workspace.judge("submit right.rs").exits(2).says("a hidden case could not be judged").never_says("-73");
    assert_eq!(workspace.json("mock status")["problems"][0]["submits"], 0);
}

#[test]
fn the_debrief_explains_the_best_submit_as_it_was_handed_in() {
    let workspace = running();
    let best = workspace.write(ATTEMPT, solution(CLAMPS)).json(&format!("submit {ATTEMPT}"));
    let worse = workspace.write(ATTEMPT, "fn").json(&format!("submit {ATTEMPT}"));
    assert_eq!((&worse["mock"]["counted"], &worse["mock"]["best_score"]), (&json!(true), &best["score"]));
    workspace.write(ATTEMPT, solution(RIGHT));

    workspace.judge("mock finish").exits(0).says("telltale").says("expected 91, got 90").says(HINT);
    let debrief = workspace.json("mock finish");
    let task = &debrief["problems"][0];
    assert_eq!(
        (&debrief["score"], &task["submits"], &task["report"]["hint"]),
        (&best["score"], &json!(2), &json!(HINT))
    );
    let stats = workspace.json("stats");
    assert_eq!((&stats["mock_scores"], &stats["mistakes"][0]["count"]), (&json!([best["score"]]), &json!(1)));
    workspace.judge("show sums --solution").exits(0);
}

#[test]
fn a_snapshot_takes_local_headers_along() {
    if !has("c") {
        return;
    }
    let workspace = running();
    workspace.write("lib/answer.h", "#define ANSWER 3\n").write(
        "code/a.c",
        "#include \"../lib/answer.h\"\nlong long total(int* nums, int numsSize) { return ANSWER; }",
    );
    workspace.judge("submit code/a.c").exits(1);
    workspace.write("lib/answer.h", "broken");
    assert_eq!(workspace.json("mock finish")["problems"][0]["report"]["failure"]["actual"], 3);
}

#[test]
fn a_late_submit_is_judged_but_does_not_count() {
    let workspace = workspace();
    workspace.judge("mock --tag own --time 1ms").exits(0);
    workspace.judge("run right.rs").exits(0);
    workspace.judge("submit right.rs").exits(0).says("does not count in the mock: its time is up");
    let status = workspace.json("mock status");
    assert_eq!((&status["state"], &status["score"]), (&json!("time_up"), &json!(0)));
    workspace.judge("mock").exits(2).says("judge mock finish");
    assert_eq!(workspace.json("mock finish")["problems"][0]["verdict"], Json::Null);
}

#[test]
fn submits_side_by_side_all_count() {
    let workspace = running();
    let submit = |file: &str| assert_eq!(workspace.json(&format!("submit {file}"))["mock"]["counted"], true);
    std::thread::scope(|scope| {
        for file in ["wrong.rs", "right.rs", "wrong.rs", "wrong.rs", "wrong.rs"] {
            scope.spawn(|| submit(file));
        }
    });
    let status = workspace.json("mock status");
    assert_eq!((&status["score"], &status["problems"][0]["submits"]), (&json!(100), &json!(5)));
}

#[test]
fn a_stored_mock_of_format_one_opens_and_a_damaged_one_costs_no_verdict() {
    let workspace = workspace();
    let state = workspace.home().join("mock.json");
    fs::copy(project("tests/fixtures/stored/mock-1.json"), &state).unwrap();
    workspace.judge("mock status").exits(0).says("time is up after 2:00:00 · score 75").says("0:25:00");
    for (text, advice) in [("{", "is damaged; delete it"), (r#"{"format":2}"#, "upgrade oa-judge")] {
        fs::write(&state, text).unwrap();
        workspace.judge("mock").exits(2).says(advice);
        workspace.judge("submit right.rs").exits(0).says(advice);
    }
}
