//! What keeps a submit short and small: giving up, sparing a slow reference, preparing, and packing large cases.

use crate::support::{Ran, Workspace, has};
use crate::terminal::Terminal;

const SPEC: &str = "signature = 'size(nums: int[]) -> int'\nreference = 'reference.rs'\n\
                    constraints = ['1 <= nums.length <= 3000', '0 <= nums[i] <= 9']\n";

/// A solution that first does `deed`, in which `n` is the length.
fn solution(deed: &str) -> String {
    format!("fn size(nums: Vec<i32>) -> usize {{ let n = nums.len(); {deed}; n }}")
}

fn problem(more: &str, reference: &str) -> Workspace {
    let workspace = Workspace::new();
    workspace
        .write("problems/size/problem.toml", format!("{SPEC}{more}"))
        .write("problems/size/reference.rs", solution(reference))
        .write("problems/size/cases/examples.toml", "[[case]]\ninput = { nums = [1, 2] }");
    workspace
}

#[test]
fn a_file_that_has_failed_is_not_waited_for_unless_points_are_at_stake() {
    let source = solution("if n == 1 { return 0 } while n > 100 {}");
    let workspace = problem("", "");
    let report = workspace.write("a.rs", &source).json("submit a.rs");
    assert!(report["verdict"] == "wrong_answer" && report["failure"]["is_smallest"] == true, "{report}");
    assert_eq!(report["groups"].as_array().unwrap().last().unwrap()["status"], "skipped");
    assert!(report["warnings"].to_string().contains("slow on larger inputs"), "{report}");

    let groups = "limits.time = '200ms'\n[[group]]\nname = 'small'\nkind = 'smallest'\npoints = 1\n\
                  [[group]]\nname = 'large'\nkind = 'largest'\npoints = 1";
    let report = problem(groups, "").write("a.rs", &source).json("submit a.rs");
    assert_eq!(report["groups"][2]["status"], "failed", "{report}");
}

#[test]
fn a_terminal_shows_the_first_failure_while_its_group_still_runs() {
    let group = "limits.time = '60s'\n[[group]]\nname = 'small'\nkind = 'smallest'\npoints = 1";
    let workspace = problem(group, "");
    // Answers are compared batch by batch, so the endless cases must lie beyond the first.
    workspace.write("a.rs", solution("if n == 1 { return 0 } while n > 4 {}"));
    Terminal::start(workspace.command(["submit", "a.rs"]))
        .wait_for("So far: wrong answer in `small` on nums=[0]")
        .wait_for("expected 1, got 0");
}

#[test]
fn thin_groups_that_run_side_by_side_keep_their_own_verdicts() {
    let group = |length: u32| {
        format!("[[group]]\nname = '{length}'\nwhere = ['nums.length == {length}']\ncases = 1\n")
    };
    let workspace = problem(&format!("limits.time = '300ms'\n{}", [5, 6, 7].map(group).concat()), "");
    for (deed, verdict, group) in [
        ("if n == 6 { return 0 }", "wrong_answer", "6"),
        ("while n == 7 {}", "time_limit", "7"),
        ("while n == 6 {} if n == 7 { return 0 }", "time_limit", "6"),
    ] {
        let report = workspace.write("a.rs", solution(deed)).json("submit a.rs --jobs 2");
        assert!(report["verdict"] == verdict && report["failure"]["group"] == group, "{report}");
    }
}

#[test]
fn a_slow_reference_gets_fewer_large_cases_and_still_finds_their_bugs() {
    if !has("python") {
        return;
    }
    let workspace = problem("search = false", "");
    let reference = "def size(nums):\n    end = time.process_time() + 0.6 * (len(nums) == 3000)\n    \
                     while time.process_time() < end: pass\n    return len(nums)";
    workspace.write("problems/size/problem.toml", SPEC.replace(".rs", ".py") + "search = false");
    workspace.write("problems/size/reference.py", reference).write("a.rs", solution(""));
    let report = workspace.json("submit a.rs");
    let largest = report["groups"].as_array().unwrap().last().unwrap();
    assert!(
        report["verdict"] == "accepted" && largest["total"] == 2 && largest["sampled"] == true,
        "{report}"
    );
    assert!(report["warnings"].to_string().contains("fewer large cases ran"), "{report}");
    workspace.write("a.rs", solution("if n == 3000 { return 0 }")).judge("submit a.rs").exits(1);
}

#[test]
fn start_has_the_cache_filled_so_that_a_submit_builds_only_its_own_file() {
    let workspace = problem("", "");
    std::fs::remove_file(workspace.home().join("cache")).unwrap();
    let count = |part: &str| workspace.home().join("cache").join(part).read_dir().map_or(0, Iterator::count);
    let mut start = workspace.command("start size --lang rust".split(' '));
    Ran::from(start.env_remove("JUDGE_PREPARE").output().unwrap()).exits(0);
    crate::serve::wait_for(|| (count("builds") > 1).then_some(()));
    // This one finds the work done, or waits for it.
    workspace.judge("prepare size --lang rust").exits(0).says("Ready for size in rust");
    let (builds, notes) = (count("builds"), count("notes"));
    workspace.write("a.rs", solution("")).judge("submit a.rs").exits(0);
    // The one note is of the hunt for this file's slowest input.
    assert_eq!((count("builds"), count("notes")), (builds + 1, notes + 1));
}

#[test]
fn a_first_run_in_c_does_without_the_precompiled_header_and_has_it_made() {
    if !has("c") {
        return;
    }
    let workspace = Workspace::with_own_cache();
    workspace.write("a.c", "int main(void) { puts(\"1\"); }").write("t/1.in", "").write("t/1.out", "1");
    let mut run = workspace.command("run a.c --cases t".split(' '));
    Ran::from(run.env_remove("JUDGE_PREPARE").output().unwrap()).exits(0);
    crate::serve::wait_for(|| crate::docs::files(&workspace.home(), ".gch").pop());
    workspace.judge("prepare --lang c").exits(0);
}

#[test]
fn a_long_array_is_read_whole_and_its_faults_are_placed() {
    let workspace = Workspace::new();
    workspace.write("problems/size/problem.toml", SPEC.replace("3000", "10^6").replace("reference =", "#"));
    let case = |items: &str| {
        format!("[[case]]\ninput = {{ nums = [\n{}{items}] }}\nexpected = 50001\n", "7,".repeat(50_000))
    };
    workspace.write("a.rs", solution("assert!(nums[n - 1] == 9)"));
    let run = |text: String| workspace.write("problems/size/cases/a.toml", text).judge("run a.rs");
    run(case("9,") + &case("+9")).exits(0).says("2/2");
    run(case("9") + &case("10")).exits(2).says("a.toml:6").says("nums[i] <= 9");
    run(case("9") + &case("9 9")).exits(2).says("a.toml:7");
    run(case("9") + &format!("name = [{}]", "7,".repeat(50_000))).exits(2).says("a.toml:5");
}

#[test]
#[cfg(target_os = "linux")]
fn a_case_that_does_not_fit_in_memory_is_refused() {
    let workspace = problem("", "");
    workspace
        .write("problems/size/cases/a.toml", format!("[[case]]\ninput.nums = [{}]", "7,".repeat(10_000_000)));
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", "ulimit -v 400000; exec \"$0\" case list size", env!("CARGO_BIN_EXE_judge")]);
    let ran = Ran::from(
        shell.current_dir(workspace.path("")).env("JUDGE_HOME", workspace.home()).output().unwrap(),
    );
    ran.exits(2).says("a.toml needs about").says("make its cases smaller");
}

#[test]
fn python_passes_long_grids_and_tables_unchanged() {
    if !has("python") {
        return;
    }
    let workspace = Workspace::new();
    let long = |item: &str, last: &str| format!("[{}{last}]", format!("{item},").repeat(12));
    let run = |ty: &str, body: &str, given: &str| {
        workspace.write("problems/same/problem.toml", format!("signature = 'same(x: {ty}) -> {ty}'"));
        workspace.write("a.py", format!("def same(x):\n    {body}\n    return x"));
        workspace.judge(&format!("run a.py -p same 'x={given}' --expected '{given}'"))
    };
    for (ty, given) in [
        ("char[]", long("\"a\"", "\"C\"")),
        ("char[]", long("\"a\"", "\"😀\"")),
        ("string[]", long("\"\"", "\"\"")),
        ("string[]", long("\"a\",\"\",\"bc\"", "\"d\"")),
        ("long[][]", long("[1,-2]", "[9007199254740993,65]")),
        ("long[][]", long("[65,2]", "[3],[4,5,6]")),
        ("long[][]", long("[]", "[]")),
    ] {
        run(ty, "pass", &given).exits(0);
    }
    let rows = long("[1,2]", "[1,2]");
    run("long[][]", "assert type(x[0]) is list and x[0] is not x[1]", &rows).exits(0);
    run("long[][]", "x[9][0] = 1.0", &rows).exits(1);
    run("long[][]", "x[9][0] = 2**64", &rows).exits(1).says("does not fit in 64 bits");
}
