//! `judge start`: starters, and the attempts that it must not lose.

use crate::support::{LANGUAGES, Workspace, has};

/// Each line would end a comment, swallow the next line or stop a compiler, in some language.
const SLY_STATEMENT: &str = "```\ncoding: nonsense\n\\u000a broken \\user\n*/ \"\"\" -->\na\u{2028}broken \u{202e} \0 \u{feff}\n\
                             trigraph ??/\nbackslash \\\n```\n\n+build never\n\nLast \\";

/// A spec and a case of each kind of problem.
const KINDS: [(&str, &str, &str); 4] = [
    (
        "function",
        "signature = 'gather(root: TreeNode, head: ListNode, words: string[]) -> long[][]'",
        "input = { root = '[1]', head = [2], words = ['\\u000a'] }\nexpected = [[1]]",
    ),
    (
        "in-place",
        "signature = 'turn(nums: int[])'\n[compare]\nargument = 'nums'",
        "input = { nums = [1] }\nexpected = [1]",
    ),
    (
        "class",
        "signature = 'Till(start: int)'\nmethods = ['add(x: int)', 'sum() -> long']",
        "input = { calls = ['Till', 'sum'], arguments = [[0], []] }\nexpected = '[null,0]'",
    ),
    ("program", "", "input = '1'\nexpected = ''"),
];

#[test]
fn every_starter_builds_and_is_rejected_whatever_its_statement_holds() {
    let workspace = Workspace::new();
    for (id, spec, case) in KINDS {
        workspace
            .write(&format!("problems/{id}/problem.toml"), format!("title = 'Run coding: lengths'\n{spec}"))
            .write(&format!("problems/{id}/statement.md"), SLY_STATEMENT)
            .write(&format!("problems/{id}/cases/examples.toml"), format!("[[case]]\n{case}"));
        for language in LANGUAGES.into_iter().filter(|language| has(language)) {
            workspace.judge(&format!("start {id} --lang {language}")).exits(0);
        }
    }
    let reports = workspace.judge("submit solutions --json").exits(1).json_lines();
    assert_eq!(reports.len(), KINDS.len() * LANGUAGES.into_iter().filter(|language| has(language)).count());
    for report in reports {
        assert_eq!(report["verdict"], "runtime_error", "{report}");
        assert!(report["failure"]["message"].as_str().unwrap().contains("not written yet"), "{report}");
    }
}

#[test]
fn a_starter_holds_the_statement_the_constraints_and_the_examples() {
    let workspace = Workspace::new();
    workspace.judge("start knight --lang py").exits(0).says("judge watch knight");
    let starter = workspace.read("solutions/knight/attempt.py");
    for part in ["# A knight stands", "#   1 <= n <= 150", "# Example 1", "def minMoves(self, n: int"] {
        assert!(starter.contains(part), "no {part:?} in:\n{starter}");
    }
    workspace.judge("show knight --solution").exits(0).never_says("not written yet");
}

#[test]
fn nothing_is_overwritten_and_each_fresh_start_keeps_the_attempt_before() {
    let workspace = Workspace::new();
    workspace.write("solutions/knight/attempt.rs", "first");
    assert_eq!(workspace.json("start knight --lang rust")["created"], false);
    assert_eq!(
        workspace.json("start knight --lang rust --fresh")["archived"],
        "solutions/knight/attempt-1.rs"
    );
    workspace
        .write("solutions/knight/attempt.rs", "second")
        .judge("start knight --fresh")
        .says("attempt-2.rs");
    assert_eq!(
        ["1", "2"].map(|n| workspace.read(&format!("solutions/knight/attempt-{n}.rs"))),
        ["first", "second"]
    );

    workspace.judge("start knight --fresh").exits(0);
    let archived = workspace.json("run solutions/knight/attempt-3.rs");
    assert_eq!((&archived["problem"], &archived["verdict"]), (&"knight".into(), &"runtime_error".into()));
}

#[test]
fn the_language_is_the_one_asked_for_then_the_default_then_the_last_used() {
    let workspace = Workspace::new();
    assert_eq!(workspace.json("start knight")["language"], "python");
    assert_eq!(workspace.json("start knight --lang go")["language"], "go");
    assert_eq!(workspace.json("start bishop")["language"], "go");
    workspace.write("judge.toml", "default_language = 'cpp'");
    assert_eq!(workspace.json("start bishop")["file"], "solutions/bishop/attempt.cpp");
}

#[test]
fn an_unknown_problem_or_language_writes_nothing() {
    let workspace = Workspace::new();
    workspace.judge("start knigth").exits(2).says("did you mean `knight`");
    workspace.judge("start ../knight").exits(2);
    workspace.judge("start knight --lang pyhton").exits(2).says("did you mean `python`");
    assert!(!workspace.path("solutions").exists());
}
