//! Situations in which a judge could give a false verdict, or keep silent about something that it ignores.

use std::fs::File;
use std::process::Command;

use serde_json::json;

use crate::sums::{self, RIGHT, SPEC, solution};
use crate::support::{Ran, Workspace, has};

const DOUBLES: &str = "fn main() { let n: i64 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap(); println!(\"{}\", n * 2); }";

fn doubling(spec: &str) -> Workspace {
    let workspace = Workspace::new();
    workspace.write("problems/double/problem.toml", spec).write("double.rs", DOUBLES);
    workspace.write("problems/double/cases/examples.toml", "[[case]]\ninput = '4'\nexpected = '8'");
    workspace
}

#[test]
fn a_declared_group_that_cannot_be_made_is_an_error_that_names_it() {
    let workspace = sums::workspace("");
    let small = "[[group]]\nname = 'small'\nwhere = ['nums[i] <= 9']\npoints = 20\n";
    let large = "[[group]]\nname = 'large'\nkind = 'largest'\npoints = 80\n";
    let unbounded = SPEC.replace("-100 <= nums[i] <= 100", "0 <= nums[i]");
    workspace.write("problems/sums/never.rs", "fn validate(nums: Vec<i32>) -> bool { nums.len() < 3 }");
    for spec in [
        format!("{unbounded}{small}{large}"),
        format!("{unbounded}{large}").replace("points = 80", ""),
        format!("{SPEC}unread = ['nums is sorted']\n{large}"),
        format!("{SPEC}validator = 'never.rs'\n{large}where = ['nums.length >= 3']"),
        format!("{SPEC}{large}").replace("reference = \"reference.rs\"", ""),
    ] {
        workspace.write("problems/sums/problem.toml", &spec);
        workspace.judge("submit right.rs").exits(2).says("group `large`").never_says("Accepted");
        workspace.judge("check sums").exits(1).says("group `large`");
    }
}

#[test]
fn a_wrong_answer_by_chance_is_never_put_down_to_state() {
    let workspace = sums::workspace("");
    let chance = "std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), 0) % 500 == 0";
    let rust = solution(&format!("let sum: i64 = {RIGHT}; sum + i64::from({chance})"));
    // With seeds that are fixed, taken from the clock, and random.
    for (language, file, source) in [
        ("rust", "a.rs", rust.as_str()),
        (
            "c",
            "a.c",
            "long long total(int* a, int aSize) { long long s = rand() % 500 == 0; while (aSize--) s += *a++; return s; }",
        ),
        (
            "cpp",
            "a.cpp",
            "mt19937 r(time(0)); long long total(vector<int>& a) { return accumulate(a.begin(), a.end(), 0LL) + (r() % 100 == 0); }",
        ),
        ("python", "a.py", "def total(nums): return sum(nums) + (random.randrange(100) == 0)"),
    ] {
        if has(language) {
            let report = workspace.write(file, source).json(&format!("submit {file}"));
            assert_eq!(
                (&report["verdict"], &report["warnings"]),
                (&json!("wrong_answer"), &json!([])),
                "{file}"
            );
        }
    }
}

#[test]
fn a_mock_ignores_another_workspaces_problem_of_the_same_id() {
    let workspace = sums::workspace("tags = ['own']");
    workspace.judge("mock --tag own --lang rust").exits(0);
    for file in ["problem.toml", "reference.rs", "cases/examples.toml"] {
        workspace
            .write(&format!("other/problems/sums/{file}"), workspace.read(&format!("problems/sums/{file}")));
    }
    let report = workspace.write("other/a.rs", solution(RIGHT)).json("submit other/a.rs");
    assert_eq!((&report["verdict"], report.get("mock")), (&json!("accepted"), None));
    workspace.judge("check sums --root other").exits(0);
    assert_eq!(workspace.json("mock status")["score"], 0);
    assert_eq!(workspace.json("submit right.rs")["mock"]["best_score"], 100);
}

#[test]
fn a_mock_compares_a_hidden_group_in_its_own_way() {
    let workspace = doubling("tags = ['own']\n[[group]]\nname = 'near'\n[group.compare]\ntolerance = 0.5");
    workspace.write("problems/double/cases/near.toml", "[[case]]\ninput = '5'\nexpected = '10.25'");
    workspace.judge("mock --tag own --lang rust").exits(0);
    workspace.judge("submit double.rs").exits(0);
}

#[test]
fn a_profile_of_the_examples_alone_promises_nothing() {
    let workspace = sums::workspace("");
    workspace.write("problems/sums/problem.toml", "signature = 'total(nums: int[]) -> long'");
    workspace.write("problems/sums/cases/examples.toml", "[[case]]\ninput = { nums = [1, 2] }\nexpected = 3");
    assert_eq!(workspace.json("profile right.rs")["outlook"]["prospect"], "unknown");
    workspace.judge("profile right.rs").exits(0).says("may be far larger").never_says("It holds");
}

#[test]
fn stress_names_the_input_on_which_the_slow_side_stuck() {
    let workspace = sums::workspace("[limits]\ntime = '30s'");
    let stalls =
        format!("if nums.len() > 1 {{ std::thread::sleep(std::time::Duration::from_secs(280)) }} {RIGHT}");
    workspace.write("slow.rs", solution(&stalls));
    let stress =
        |more: &str| workspace.judge(&format!("stress right.rs --against slow.rs --seconds 1 {more}"));
    stress("--all --where 'nums.length <= 2'").exits(0).says("slow.rs was stuck on nums=[").says("--where");
    stress("--where 'nums.length > 1'").exits(2).says("no input was compared").says("stuck on nums=[");
}

#[test]
fn an_input_on_stdin_is_not_ignored_in_silence() {
    let workspace = doubling("");
    workspace.write("in.txt", "21\n");
    let with_stdin = |words: &str| -> Ran {
        workspace
            .command(words.split(' '))
            .stdin(File::open(workspace.path("in.txt")).unwrap())
            .output()
            .unwrap()
            .into()
    };
    for command in ["run double.rs", "submit double.rs"] {
        with_stdin(command).exits(0).says("Accepted").says("stdin was not read").says("--input -");
        workspace.judge(command).never_says("stdin was not read");
    }
    with_stdin("run double.rs --input - --expected 42").exits(0).never_says("stdin was not read");
}

#[test]
fn cases_in_the_wrong_place_are_not_ignored_in_silence() {
    const CASE: &str = "[[case]]\ninput = { nums = [7] }";
    for file in
        ["cases/mine.txt", "cases/mine.toml.txt", "cases/mine.yaml", "cases.toml", "tests/a.toml", "1.in"]
    {
        let workspace = sums::workspace("");
        workspace.write(&format!("problems/sums/{file}"), CASE);
        for command in ["run right.rs", "submit right.rs", "case list sums"] {
            workspace
                .judge(command)
                .exits(0)
                .says(&format!("{file} did not run: cases go in problems/sums/cases"));
        }
    }
    let workspace = sums::workspace("");
    workspace
        .write("problems/knight/cases.toml", CASE)
        .judge("case list knight")
        .says("cases.toml did not run");
    workspace.write("problems/sums/cases/README.md", CASE).write("problems/sums/cases/a.toml~", CASE);
    workspace.judge("check sums").exits(0).never_says("did not run");
    workspace
        .write("mine/a.toml", CASE)
        .write("mine/b.txt", CASE)
        .judge("run right.rs --cases mine")
        .says("b.txt did not run");
}

#[test]
fn a_time_limit_on_a_tiny_input_points_to_an_endless_loop_and_spoils_nothing() {
    let workspace = sums::workspace("complexity = 'One pass is enough.'");
    let submit = |stalls: &str| {
        workspace
            .write("a.rs", solution(&format!("while {stalls} {{ std::hint::black_box(&nums); }} {RIGHT}")));
        workspace.judge("submit a.rs --time-limit 200ms")
    };
    submit("true").exits(1).says("a loop that never ends").never_says("One pass");
    submit("nums.len() > 40").exits(1).says("One pass").never_says("never ends");
}

#[test]
fn a_limit_of_the_shell_is_an_error_with_its_cause() {
    let under = |limit: &str, workspace: &Workspace, words: &str| -> Ran {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", &format!("ulimit {limit}; exec \"$0\" {words}"), env!("CARGO_BIN_EXE_judge")]);
        shell.current_dir(workspace.path("")).env("JUDGE_HOME", workspace.home()).output().unwrap().into()
    };
    let workspace = sums::furnish(Workspace::with_own_cache(), "");
    for words in ["submit right.rs", "start knight"] {
        under("-f 1", &workspace, words).exits(2).says("`ulimit -f` limits files");
    }
    if has("c") {
        workspace
            .write("problems/p/problem.toml", "")
            .write("problems/p/cases/a.toml", "[[case]]\ninput = ''\nexpected = ''");
        workspace.write("p.c", "int main(void) { for (volatile int i = 0;; i = 0); }");
        under("-f 8", &workspace, "run p.c").exits(2).says("`ulimit -f` limits files");
        workspace.judge("run p.c --time-limit 10ms").exits(1);
        under("-t 1", &workspace, "run p.c --time-limit 5s").exits(2).says("`ulimit -t` limits CPU time");
    }
}

#[test]
fn a_testlib_checkers_points_are_a_share_of_those_of_the_expected_answer() {
    let workspace = doubling("[compare]\nchecker = 'check.rs'\nprotocol = 'testlib'");
    workspace.write("other.rs", "fn main() { println!(\"7\"); }");
    let set_checker = |right: (&str, i32), other: (&str, i32)| {
        let checker = format!(
            "fn main() {{
                let is_right = std::fs::read_to_string(std::env::args().nth(2).unwrap()).unwrap().trim() == \"8\";
                let (said, code) = if is_right {{ {right:?} }} else {{ {other:?} }};
                eprintln!(\"{{said}}\");
                std::process::exit(code);
            }}"
        );
        workspace.write("problems/double/check.rs", checker)
    };
    for (right, other, score) in [
        (("ok", 0), ("points 0.25 close", 7), 25),
        (("points 8", 7), ("points 6", 7), 75),
        (("points 8", 7), ("points 8.5", 7), 100),
        (("ok", 0), ("points 0", 7), 0),
        (("ok", 0), ("partially correct (0) far", 0), 0),
        (("ok", 0), ("partially correct (3) far", 3), 3),
        (("ok", 0), ("partially correct (40) as for TESTSYS", 90), 40),
        (("points 0", 7), ("points 0", 7), 0),
        (("ok", 0), ("wrong output format", 2), 0),
        (("ok", 0), ("wrong answer as for EJUDGE", 5), 0),
        (("ok as for CONTESTER", 0xAC), ("wrong answer", 0xAB), 0),
    ] {
        set_checker(right, other).judge("submit double.rs").exits(0);
        let ran = workspace.judge("submit other.rs -p double --json");
        assert_eq!(ran.exits(i32::from(score < 100)).json()["score"], score, "{other:?}");
    }
    for (right, other, code, message) in [
        (("partially correct (0)", 0), ("partially correct (0)", 0), 1, "rejects it"),
        (("points 0", 7), ("points 1", 7), 2, "cannot be weighed"),
        (("ok", 0), ("points points_info=x", 7), 2, "use `quitp`"),
        (("ok", 0), ("FAIL as for EJUDGE", 6), 2, "FAIL"),
        (("ok", 0), ("a bug", 5), 2, "a bug"),
    ] {
        set_checker(right, other).judge("submit other.rs -p double").exits(code).says(message);
    }
}
