//! Verdicts, groups, scores and the JSON that reports them.

use serde_json::json;

use crate::sums::{self, CLAMPS, RIGHT, solution};
use crate::support::{Ran, Workspace};

#[test]
fn a_bug_that_the_examples_miss_is_shown_on_the_smallest_input() {
    let workspace = sums::workspace("");
    assert_eq!(workspace.judge("run wrong.rs --json").exits(0).json()["coverage"], "listed");
    let report = workspace.judge("submit wrong.rs --json").exits(1).json();
    for (field, value) in [
        ("format", json!(1)),
        ("file", json!("wrong.rs")),
        ("problem", json!("sums")),
        ("language", json!("rust")),
    ] {
        assert_eq!(report[field], value);
    }
    assert_eq!(
        (&report["verdict"], &report["coverage"], &report["hint"]),
        (&json!("wrong_answer"), &json!("generated"), &json!(null))
    );
    let failure = &report["failure"];
    assert_eq!(
        (&failure["input"], &failure["expected"], &failure["actual"]),
        (&json!({ "nums": [91] }), &json!(91), &json!(90))
    );
    let again = workspace.json("submit wrong.rs --jobs 1");
    assert_eq!((&again["groups"], &again["failure"]), (&report["groups"], failure));
}

#[test]
fn points_weigh_the_score() {
    let groups = "[[group]]\nname = 'low'\nwhere = ['nums[i] <= 9']\ncases = 20\npoints = 30\n\
                  [[group]]\nname = 'high'\nwhere = ['nums[i] >= 95']\ncases = 20\npoints = 70\n";
    let report = sums::workspace(groups).json("submit wrong.rs");
    assert_eq!((&report["score"], &report["failure"]["group"]), (&json!(30), &json!("high")));
}

#[test]
fn a_time_limit_ends_the_grading_and_gets_the_general_hint() {
    let workspace = sums::workspace("complexity = 'One pass is enough.'");
    workspace.write("slow.rs", solution("loop { std::hint::black_box(&nums); }"));
    workspace
        .write("problems/sums/cases/examples.toml", format!("[[case]]\ninput = {{ nums = {:?} }}", [1; 40]));
    let report = workspace.json("submit slow.rs --time-limit 100ms");
    assert_eq!(report["verdict"], "time_limit");
    assert_eq!(report["hint"], "General hint on complexity: One pass is enough.");
    assert!(report["failure"]["reference_time_ms"].is_number());
    assert!(
        report["groups"].as_array().unwrap()[1..].iter().all(|group| group["status"] == "skipped"),
        "{report}"
    );
}

#[test]
fn a_crash_ends_only_its_group_and_is_shrunk() {
    let workspace = sums::workspace("");
    let report =
        workspace.write("a.rs", solution(&format!("assert!(nums.len() < 7); {RIGHT}"))).json("submit a.rs");
    assert_eq!(report["verdict"], "runtime_error");
    assert_eq!(report["failure"]["input"]["nums"], json!([0, 0, 0, 0, 0, 0, 0]));
    assert!(report["failure"]["message"].as_str().unwrap().contains("a.rs:2"), "{report}");
    assert!(
        report["groups"].as_array().unwrap().iter().all(|group| group["status"] != "skipped"),
        "{report}"
    );
}

const KEEPS_A_TOTAL: &str = "use std::sync::atomic::*; static SUM: AtomicI64 = AtomicI64::new(0);
    let own: i64 = { BODY }; SUM.fetch_add(own, Ordering::SeqCst) + own";

#[test]
fn state_kept_between_calls_is_a_warning_and_hides_no_bug() {
    let workspace = sums::workspace("");
    let report = workspace.write("a.rs", solution(&KEEPS_A_TOTAL.replace("BODY", RIGHT))).json("submit a.rs");
    assert_eq!(report["verdict"], "accepted");
    assert!(report["warnings"][0].as_str().unwrap().contains("keeps state"));
    assert!(report["groups"].as_array().unwrap().iter().any(|group| group["sampled"] == true));
    let report =
        workspace.write("a.rs", solution(&KEEPS_A_TOTAL.replace("BODY", CLAMPS))).json("submit a.rs");
    assert_eq!(report["failure"]["input"], json!({ "nums": [91] }));
}

#[test]
fn a_reference_that_keeps_state_rejects_no_right_solution() {
    let workspace = sums::workspace("");
    workspace.write("problems/sums/reference.rs", solution(&KEEPS_A_TOTAL.replace("BODY", RIGHT)));
    workspace.judge("submit right.rs").exits(0);
    workspace.judge("stress right.rs --count 50").exits(0);
}

#[test]
fn a_fault_of_the_problem_is_never_the_users_verdict() {
    let workspace = sums::workspace("");
    for (reference, cause) in
        [("panic!()", "the reference reference.rs failed"), ("not rust", "does not build")]
    {
        let report = workspace
            .write("problems/sums/reference.rs", solution(reference))
            .judge("submit right.rs --json")
            .exits(2)
            .json();
        assert_eq!(report["verdict"], "error");
        assert!(report["message"].as_str().unwrap().contains(cause), "{report}");
    }
}

#[test]
fn nothing_is_generated_past_an_unread_promise_or_a_missing_bound() {
    sums::workspace("unread = ['No item is over 90.']")
        .judge("submit wrong.rs")
        .exits(0)
        .says("proves little")
        .says("No item is over 90.");
    let workspace = sums::workspace("");
    workspace
        .write("problems/sums/problem.toml", sums::SPEC.replace("-100 <= nums[i] <= 100", "nums[i] >= 0"));
    workspace.judge("submit wrong.rs").exits(0).says("Only 2 listed cases ran").says("nums");
    assert_eq!(workspace.json("submit wrong.rs")["coverage"], "listed");
}

#[test]
fn a_validator_keeps_forbidden_inputs_out_of_generating_and_shrinking() {
    let workspace = sums::workspace("validator = 'valid.rs'");
    workspace.write(
        "problems/sums/valid.rs",
        "fn validate(nums: Vec<i32>) -> bool { nums.iter().all(|&x| x <= 90 || x == 97) }",
    );
    assert_eq!(workspace.json("stress wrong.rs")["failure"]["input"], json!({ "nums": [97] }));
    workspace.judge("case add sums 'nums=[91]'").exits(2).says("rejects this input");
}

#[test]
fn a_generator_alone_supplies_the_inputs_and_is_held_to_the_constraints() {
    let workspace = sums::workspace("generator = 'gen.rs'");
    let generator = |item: &str| {
        format!(
            "fn generate(seed: i64, size: i32) -> String {{ format!(\"[{{:?}}]\", vec![{item}; size as usize]) }}"
        )
    };
    workspace
        .write("problems/sums/gen.rs", generator("seed % 90"))
        .judge("submit wrong.rs")
        .exits(0)
        .says("200/200");
    workspace.write("problems/sums/gen.rs", generator("seed % 2 * 95"));
    assert_eq!(workspace.json("submit wrong.rs")["failure"]["input"], json!({ "nums": [95] }));
    workspace
        .write("problems/sums/gen.rs", generator("101"))
        .judge("submit right.rs")
        .exits(2)
        .says("made an invalid input from seed 1");
}

#[test]
fn a_generators_failure_is_shrunk_where_the_spec_also_draws_from_the_constraints() {
    let hot = "[[group]]\nname = 'hot'\ngenerator = 'gen.rs'\ncases = 2\n";
    for (more, smallest) in [("", json!([99, 99])), ("[[group]]\nname = 'one'\ncases = 1", json!([91]))] {
        let workspace = sums::workspace(&format!("{hot}{more}"));
        workspace
            .write("problems/sums/gen.rs", "fn generate(_: i64, _: i32) -> String { \"[[99,99]]\".into() }");
        assert_eq!(workspace.json("submit wrong.rs")["failure"]["input"]["nums"], smallest);
        assert_eq!(workspace.json("stress wrong.rs")["failure"]["input"]["nums"], smallest);
    }
}

#[test]
fn a_long_sequence_of_calls_is_shrunk_to_the_few_that_matter() {
    let class = |total: &str| {
        format!("struct Till({total}); impl Till {{ fn new() -> Self {{ Till(0) }}
                 fn add(&mut self, x: i32) {{ self.0 += x as {total} }} fn total(&self) -> i64 {{ self.0 as i64 }} }}")
    };
    let workspace = Workspace::new();
    workspace.write("problems/till/reference.rs", class("i64")).write("a.rs", class("i32")).write(
        "problems/till/problem.toml",
        "signature = 'Till()'\nmethods = ['add(x: int)', 'total() -> long']\nreference = 'reference.rs'
         constraints = ['calls.length <= 20000', '1 <= x <= 10^9']\n[[group]]\nname = 'long'\nkind = 'largest'",
    );
    assert_eq!(
        workspace.json("submit a.rs")["failure"]["input"]["calls"],
        json!(["Till", "add", "add", "add", "total"])
    );
}

#[test]
fn a_program_gets_the_arguments_in_either_layout() {
    let workspace = Workspace::new();
    workspace
        .write("problems/add/problem.toml", "signature = 'add(a: int, b: int) -> int'")
        .write("problems/add/cases/examples.toml", "[[case]]\ninput = { a = 1, b = 2 }\nexpected = 3\n");
    let program = |read: &str| {
        format!(
            "fn main() {{ let sum: i32 = {read}.map(|word| word.parse::<i32>().unwrap()).sum(); println!(\"{{sum}}\"); }}"
        )
    };
    for read in [
        "std::io::stdin().lines().map(Result::unwrap)",
        "std::io::stdin().lines().next().unwrap().unwrap().split(' ')",
    ] {
        workspace.write("add.rs", program(read)).judge("submit add.rs").exits(0).says("stdin/stdout");
    }
}

#[test]
fn the_problem_is_found_by_folder_then_function_then_stem() {
    let workspace = sums::workspace("");
    let seven = "fn min_knight_moves(n: i32, a: i32, b: i32, c: i32, d: i32, e: i32, f: i32) -> i32 { 0 }";
    for (file, source, problem) in [
        ("knight.rs", seven, "knight-bishop"),
        ("bishop/a.rs", seven, "bishop"),
        ("sums.rs", "fn f(a: Vec<i32>) -> i64 { 0 }", "sums"),
    ] {
        assert_eq!(workspace.write(file, source).json(&format!("run {file}"))["problem"], problem);
    }
    workspace.write("odd.rs", "fn f() {}").judge("run odd.rs").exits(2).says("-p ID");
    workspace
        .write("two.rs", "fn f(a: Vec<i32>) -> i64 { 0 }\nfn g(a: Vec<i32>) -> i64 { 3 }")
        .judge("run two.rs -p sums")
        .exits(2)
        .says("--function");
}

#[test]
fn run_shows_prints_and_one_input_beside_the_reference() {
    let workspace = sums::workspace("");
    workspace.write("a.rs", solution(&format!("print!(\"\\x1b[2Jsaw {{}}\", nums.len()); {RIGHT}")));
    workspace.judge("run a.rs").exits(0).says("\\x1b[2Jsaw 2").never_says("\x1b").says("listed cases only");
    workspace.judge("run a.rs 'nums=[5, 6, 7]'").exits(0).says("expected 18, got 18").says("saw 3");
    workspace.judge("run a.rs num=1").exits(2).says("did you mean `nums`?");
    workspace.judge("run a.rs 'nums=[500]'").exits(2).says("<= 100");
}

#[test]
fn a_long_answer_gets_a_diff_and_a_long_input_is_replayed_and_saved_whole() {
    let workspace = Workspace::new();
    workspace.write("problems/echo/problem.toml", "signature = 'echo(nums: int[]) -> int[]'");
    let nums = format!("{:?}", (0..5000).collect::<Vec<_>>());
    workspace.write("long.toml", format!("[[case]]\ninput = {{ nums = {nums} }}\nexpected = {nums}\n"));
    workspace.write("a.rs", "fn echo(mut nums: Vec<i32>) -> Vec<i32> { nums[3000] = 7; nums }");
    let ran = workspace.judge("run a.rs --cases long.toml --save");
    ran.exits(1).says("index [3000]").says("3000 - 3000").says("3000 + 7").says("5,000 items");
    assert!(ran.stdout.len() < 2000);
    workspace
        .judge(ran.stdout.lines().find_map(|line| line.strip_prefix("Replay: judge ")).unwrap())
        .exits(1)
        .says("index [3000]");
    assert_eq!(workspace.json("case list echo")["input"]["nums"].as_array().unwrap().len(), 5000);
}

#[test]
fn no_cases_is_no_pass_and_a_missing_toolchain_says_how_to_get_one() {
    let workspace = sums::workspace("");
    workspace.write("problems/bare/problem.toml", "signature = 'total(nums: int[]) -> long'");
    workspace.judge("submit right.rs -p bare").exits(2).says("nothing to run");
    workspace
        .write("a.py", "def total(nums): return 0")
        .write("judge.toml", "[language.python]\ncommand = 'no-such-python'");
    workspace.judge("submit a.py -p sums").exits(2).says("no toolchain for python").says("Install");
}

#[test]
fn time_factors_can_be_set_and_a_flag_is_final() {
    let workspace = sums::workspace("");
    workspace.write("judge.toml", "[language.rs]\ntime_factor = 1.5");
    assert_eq!(workspace.json("run right.rs")["limits"]["time_ms"], 3000.0);
    assert_eq!(workspace.json("run right.rs --time-limit 500ms")["limits"]["time_ms"], 500.0);
}

#[test]
fn colour_follows_the_environment() {
    let workspace = sums::workspace("");
    let with = |variables: &[&str]| {
        Ran::from(
            workspace
                .command(["run", "right.rs"])
                .envs(variables.iter().map(|name| (name, "1")))
                .output()
                .unwrap(),
        )
    };
    with(&["CLICOLOR_FORCE"]).says("\x1b[");
    with(&["CLICOLOR_FORCE", "NO_COLOR"]).never_says("\x1b");
}

#[test]
fn a_folder_is_graded_whole_whatever_one_file_does() {
    let workspace = sums::workspace("");
    workspace
        .write("class/a<&>.rs", solution(CLAMPS))
        .write("class/b.rs", solution("oops("))
        .write("class/c.rs", solution(RIGHT))
        .write("class/notes.txt", "");
    workspace
        .judge("submit class --junit out.xml")
        .exits(1)
        .says("1 of 3 files accepted")
        .says("compile error");
    let xml = workspace.read("out.xml");
    assert!(
        xml.contains(r#"tests="3" failures="2" errors="0""#) && xml.contains("a&lt;&amp;&gt;.rs"),
        "{xml}"
    );
    let verdicts: Vec<_> = workspace
        .judge("submit class gone.rs --json")
        .exits(2)
        .json_lines()
        .iter()
        .map(|line| line["verdict"].clone())
        .collect();
    assert_eq!(verdicts, ["wrong_answer", "compile_error", "accepted", "error"]);
}
