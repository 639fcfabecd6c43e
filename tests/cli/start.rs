//! `judge start`: starters, and the attempts that it must not lose.

use std::process::Command;

use crate::support::{LANGUAGES, Ran, Workspace, available, compiler_variables, has};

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

/// Problems whose answer is their argument `x`: with the usual nodes, with a site's `Node`, and with a shared list.
const NODE_KINDS: [(&str, &str, &str); 3] = [
    (
        "tree",
        "signature = 'pick(head: ListNode, x: TreeNode, words: string[]) -> TreeNode'",
        "input = { head = [2], x = '[1,null,3]', words = ['a'] }\nexpected = '[1,null,3]'",
    ),
    (
        "nary",
        "signature = 'keep(x: NaryNode) -> NaryNode'",
        "input = { x = '[1,null,2,3]' }\nexpected = '[1,null,2,3]'",
    ),
    (
        "ring",
        "signature = 'head(x: ListNode cycle at pos) -> ListNode in x'",
        "input = { x = [4, 5], pos = 1 }\nexpected = 0",
    ),
];

/// For each language: a check of `$0` by the plain toolchain, and the statement that returns `x`.
const PLAIN_CHECKS: [(&str, &str, &str); 11] = [
    (
        "c",
        "cc -fsyntax-only -Werror=implicit-function-declaration -Werror=incompatible-pointer-types $0",
        "return x;",
    ),
    ("cpp", "c++ -std=c++17 -fsyntax-only $0", "return x;"),
    (
        "csharp",
        "dotnet build $0 -p:PublishAot=false -p:OutputType=Library -p:ImplicitUsings=disable",
        "return x;",
    ),
    ("go", "go vet $0", "return x"),
    ("java", "javac -d classes $0", "return x;"),
    ("javascript", "node $0 2>&1 </dev/null | grep -v 'not written yet' | (! grep 'Error:')", "return x;"),
    ("kotlin", "kotlinc -d classes $0", "return x"),
    ("python", "python3 $0 2>&1 </dev/null | grep -v 'not written yet' | (! grep 'Error:')", "return x"),
    ("ruby", "ruby $0 2>&1 </dev/null | grep -v 'not written yet' | (! grep 'Error')", "x"),
    ("rust", "rustc --edition 2021 --emit metadata $0", "x"),
    ("typescript", "tsc --noEmit --strict --target es2022 $0", "return x;"),
];

#[test]
fn every_starter_stands_alone_and_is_accepted_once_it_is_filled_in() {
    let workspace = Workspace::new();
    let has_tsc = || available("tsc", Command::new("tsc").arg("--version").output().is_ok());
    for (id, spec, case) in NODE_KINDS.iter().chain(&KINDS[2..]) {
        workspace
            .write(&format!("problems/{id}/problem.toml"), spec)
            .write(&format!("problems/{id}/cases/examples.toml"), format!("[[case]]\n{case}"));
        for (language, check, answer) in PLAIN_CHECKS.into_iter().filter(|(language, ..)| has(language)) {
            let started = workspace.json(&format!("start {id} --lang {language}"));
            let file = started["file"].as_str().unwrap();
            let starter = workspace.read(file);
            if language != "typescript" || has_tsc() {
                let (mut shell, home) = (Command::new("sh"), workspace.home());
                shell.args(["-c", check, file]).envs(compiler_variables(&home));
                let checked = shell.current_dir(workspace.path("")).output();
                let checked = Ran::from(checked.unwrap());
                assert_eq!(checked.code, 0, "{starter}\n{}", checked.text());
            }
            if spec.contains("x: ") && !spec.contains("methods") {
                let unwritten = starter.lines().find(|line| line.contains("not written yet")).unwrap();
                workspace
                    .write(file, starter.replace(unwritten.trim(), answer))
                    .judge(&format!("run {file}"))
                    .exits(0);
            }
        }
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
    workspace.judge("start bishop --lang go").exits(0);
    assert_eq!(workspace.json("show knight-bishop --solution")["language"], "go");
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

#[test]
fn a_language_without_extensions_is_told_that_it_has_no_starter() {
    let workspace = Workspace::new();
    workspace
        .write("judge.toml", "[language.shell]\nrun = 'sh {source}'\nextensions = []")
        .write("problems/own/problem.toml", "title = 'Own'");
    for command in ["start own --lang shell", "unread own --validator --lang shell"] {
        workspace.judge(command).exits(2).says("no starters for shell");
    }
}
