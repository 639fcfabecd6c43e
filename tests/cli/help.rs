//! Hints, editorials, search and plans, and what `judge check` asks of a problem that offers help.

use serde_json::json;

use crate::sums::{self, CLAMPS, RIGHT, solution};
use crate::support::Workspace;

const HINTS: &str = "tags = ['own']\nhints = ['Add them.', 'Use a `loop`.']\n";

fn taught(more: &str) -> Workspace {
    let workspace = sums::workspace(&format!("{HINTS}{more}"));
    workspace
        .write("problems/sums/editorial.md", "## The idea\n\nKeep a *running* total.\n")
        .write("solutions/sums/model.rs", solution(RIGHT));
    workspace
}

fn listed(workspace: &Workspace, words: &str) -> Vec<String> {
    let lines = workspace.judge(&format!("list {words} --json")).exits(0).json_lines();
    lines.iter().map(|line| line["id"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn hints_come_one_at_a_time_and_lead_to_the_editorial() {
    let workspace = taught("");
    workspace.judge("hint sums").exits(0).says("Hint 1 of 2").says("judge hint sums").never_says("loop");
    for _ in 0..2 {
        workspace.judge("hint sums").exits(0).says("Use a loop.").says("judge show sums --editorial");
    }
    assert_eq!(workspace.json("list sums own")["hints_seen"], 2);
    assert_eq!(taught("").json("hint sums --all")["hints"], json!(["Add them.", "Use a `loop`."]));
    workspace.judge("show sums --editorial").exits(0).says("Keep a running total.");
    workspace.judge("show sums").exits(0).never_says("Add them").never_says("running");

    let bare = sums::workspace("");
    bare.judge("hint sums").exits(2).says("add `hints = ").says("problem.toml");
    bare.judge("show sums --editorial").exits(2).says("problems/sums/editorial.md");
}

#[test]
fn a_running_mock_gives_no_help() {
    let workspace = taught("");
    workspace.judge("mock --tag own --lang rust").exits(0);
    for command in ["hint sums", "hint sums --all", "show sums --editorial"] {
        workspace.judge(command).exits(2).says("judge mock finish").never_says("Add them");
    }
    workspace.judge("mock finish");
    workspace.judge("hint sums").exits(0).says("Hint 1 of 2");
}

#[test]
fn a_search_takes_a_learners_words() {
    let workspace = Workspace::new();
    let dp = listed(&workspace, "--tag dp");
    assert!(dp.contains(&"beach-kiosk".to_owned()));
    for words in ["dp", "dynamic programming", "'Dynamic Programming'", "--tag 'dynamic programming'"] {
        assert_eq!(listed(&workspace, words), dp, "{words}");
    }
    for words in ["sliding window", "sliding windows", "slid", "longestSpelling", "longest_spelling", "TILES"]
    {
        assert!(listed(&workspace, words).contains(&"letter-tiles".to_owned()), "{words}");
    }
    assert_eq!(listed(&workspace, "knight capturable"), ["knight-bishop"]);
    assert_eq!(listed(&workspace, "easy knight"), ["knight"]);
    workspace.judge("list zebra").exits(0).says("No problem matches");
}

#[test]
fn a_plan_lists_its_problems_in_order_and_a_fault_in_it_shows_its_line() {
    let workspace = sums::workspace("");
    workspace.write("plans/mine.toml", "problems = ['sums', 'knight', 'bishop']");
    assert_eq!(listed(&workspace, "--plan mine"), ["sums", "knight", "bishop"]);
    assert_eq!(listed(&workspace, "chess --plan mine"), ["knight", "bishop"]);
    workspace.judge("list --plan ../problems/sums/problem").exits(2).says("classics, mine, week");
    for (plan, words) in [
        ("problems = [\n'knigth']", "did you mean `knight`?"),
        ("problems = ['sums',\n'sums']", "twice"),
        ("problems = []\ntitel = ''", "did you mean `title`?"),
    ] {
        workspace
            .write("plans/week.toml", plan)
            .judge("list --plan week")
            .exits(2)
            .says("week.toml:2")
            .says(words);
    }
}

#[test]
fn a_constraint_that_the_statement_gives_in_words_holds_and_is_not_shown() {
    let workspace = sums::workspace("stated = ['distinct(nums)']");
    workspace.judge("show sums").exits(0).says("nums.length").never_says("distinct");
    workspace.judge("case add sums nums=[1,1]").exits(2).says("distinct(nums)");
}

#[test]
fn a_check_proves_the_help_and_what_it_teaches() {
    let mistake = |file, hint| format!("[[mistake]]\nfile = '{file}'\nhint = '{hint}'\n");
    let one = mistake("a.rs", "Clamped.");
    let with_files = |more: &str| {
        let workspace = taught(more);
        workspace.write("problems/sums/a.rs", solution(CLAMPS)).write("problems/sums/b.rs", solution(CLAMPS));
        workspace
    };
    with_files(&one).judge("check sums").exits(0).says("✓ model solution model.rs").says("✓ help: 2 hints");
    with_files(&(one + &mistake("b.rs", "Twin."))).judge("check sums").exits(1).says("its hint is not shown");
    let alike = "[[group]]\nname = 'alike'\nwhere = ['nums[i] == 0']\ncases = 30";
    taught(alike).judge("check sums").exits(1).says("cases have the answer 0");
    for (file, text, words) in [
        ("solutions/sums/model.rs", solution(CLAMPS), "✗ model solution model.rs"),
        ("problems/sums/editorial.md", String::new(), "there is no editorial"),
    ] {
        taught("").write(file, text).judge("check sums").exits(1).says(words);
    }
    let workspace = sums::workspace(HINTS);
    workspace
        .write("problems/sums/editorial.md", "Add.")
        .judge("check sums")
        .exits(1)
        .says("no model solution");
}
