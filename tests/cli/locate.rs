//! A problem's id, or nothing at all, in the place of a file.

use std::fs::File;
use std::time::{Duration, SystemTime};

use serde_json::json;

use crate::sums::{self, RIGHT, solution};
use crate::support::Workspace;

const ATTEMPT: &str = "solutions/sums/attempt.rs";

/// As if the file were saved this many seconds from now.
fn save(workspace: &Workspace, name: &str, seconds: u64) {
    let at = SystemTime::now() + Duration::from_secs(seconds);
    File::open(workspace.path(name)).unwrap().set_modified(at).unwrap();
}

#[test]
fn an_id_stands_for_the_attempt_and_a_path_wins_over_it() {
    let workspace = sums::workspace("");
    workspace.judge("run sums").exits(2).says("begin one with `judge start sums`");
    assert_eq!(workspace.json("submit sums")["verdict"], "error");
    workspace.judge("submit wrong.rs").exits(1);
    assert_eq!(workspace.json("run sums")["file"], "wrong.rs");

    workspace.write(ATTEMPT, solution(RIGHT)).write("solutions/sums/attempt-1.rs", "");
    for words in ["run sums", "run sums nums=[1]", "run -p sums", "submit sums", "stress sums --count 5"] {
        let report = workspace.json(words);
        assert_eq!(json!([report["file"], report["verdict"]]), json!([ATTEMPT, "accepted"]), "{words}");
    }
    workspace.judge("submit sums wrong.rs").exits(1).says(ATTEMPT).says("1 of 2 files");
    workspace.judge("run sums --lang go").exits(2).says("judge start sums --lang go");
    assert_eq!(workspace.write("sums/a.rs", solution(RIGHT)).json("submit sums")["file"], "sums/a.rs");
}

#[test]
fn nothing_stands_for_the_file_that_was_named_or_saved_last() {
    let workspace = sums::workspace("");
    workspace.judge("submit").exits(2).says("judge next");
    workspace.write("odd.rs", solution(RIGHT).replace("total", "odd")).judge("run odd.rs -p sums").exits(0);
    workspace.judge("submit").exits(0).says("Taking odd.rs");
    assert_eq!(workspace.json("run nums=[5,6]")["shown"][0]["actual"], 11);

    workspace.judge("start sums --lang rust").exits(0);
    save(&workspace, ATTEMPT, 100);
    assert_eq!(workspace.json("run")["file"], ATTEMPT);
    workspace.judge("run right.rs").exits(0);
    save(&workspace, "right.rs", 200);
    assert_eq!(workspace.json("run")["file"], "right.rs");
}

#[test]
fn in_a_mock_an_id_stands_for_the_mock_s_own_file() {
    let workspace = sums::workspace("");
    workspace.write(ATTEMPT, solution(RIGHT)).judge("mock sums --lang rust").exits(0);
    save(&workspace, ATTEMPT, 100);
    assert_eq!(workspace.json("submit sums")["file"], "mocks/1/sums/attempt.rs");
}

#[test]
fn a_file_that_fits_no_problem_is_told_the_nearest_few() {
    let workspace = Workspace::new();
    workspace.write("a.rs", "fn coins_change(a: i32) -> i32 { a }").write("b.rs", "fn zzz() {}");
    workspace.judge("run a.rs").exits(2).says("The nearest by name: coin-change").never_says("knight");
    workspace.judge("run b.rs").exits(2).says("-p ID").says("judge new").never_says("nearest");
}
