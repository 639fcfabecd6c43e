//! Which problem a file is taken for, once well-known names are among the problems.

use crate::support::Workspace;

const LOOT: &str = "def loot(nums): return 1\n";

fn workspace() -> Workspace {
    let workspace = Workspace::new();
    for (id, spec) in [
        ("street", "signature = 'loot(nums: int[]) -> int'"),
        ("street-ii", "signature = 'loot(nums: int[]) -> int'"),
        ("4sides", "signature = 'isFair(text: string) -> bool'"),
        ("shelf", "signature = 'Shelf()'\nmethods = ['put(x: int)', 'take() -> int']"),
        ("shelves", "signature = 'sortAll(nums: int[]) -> int'"),
    ] {
        workspace.write(&format!("problems/{id}/problem.toml"), format!("classic = true\n{spec}"));
    }
    workspace
}

/// The problem is named before anything is built, so no toolchain is needed.
fn taken_for(workspace: &Workspace, name: &str, text: &str) -> Option<String> {
    let report = workspace.write(name, text).json(&format!("run '{name}'"));
    report["problem"].as_str().map(str::to_owned)
}

#[test]
fn the_name_decides_between_problems_that_share_a_function() {
    let workspace = workspace();
    for (name, id) in [
        ("street.py", "street"),
        ("0213-Street-II.py", "street-ii"),
        ("213. Street II.py", "street-ii"),
        ("StreetII.py", "street-ii"),
        ("213_street_ii/a.py", "street-ii"),
        ("street-ii/street.py", "street"),
        ("solutions/street-ii/attempt.py", "street-ii"),
    ] {
        assert_eq!(taken_for(&workspace, name, LOOT).as_deref(), Some(id), "{name}");
    }
    assert_eq!(taken_for(&workspace, "0015-4sides.py", "def f(text): pass").as_deref(), Some("4sides"));
    workspace
        .write("a.py", LOOT)
        .judge("run a.py")
        .exits(2)
        .says("several problems: street, street-ii. Choose");
}

#[test]
fn what_only_helps_or_does_not_fit_names_no_problem() {
    let workspace = workspace();
    let shelf = "class Shelf:\n    def put(self, x): pass\n    def take(self): pass\n";
    for (name, text, id) in [
        ("a.py", "def isFair(text): pass\ndef sortAll(nums): return isFair('')".to_owned(), Some("shelves")),
        ("a.py", "def isFair(text): pass\ndef other(a, b): return isFair(a)".to_owned(), None),
        (
            "a.py",
            "def isFair(text): return rest(text)\ndef rest(text): return isFair(text)".to_owned(),
            Some("4sides"),
        ),
        ("a.py", "def isFair(text): pass\ndef main(): print(isFair(''))".to_owned(), Some("4sides")),
        ("a.py", "def isFair(number: int) -> bool: pass".to_owned(), None),
        ("a.py", shelf.to_owned(), Some("shelf")),
        ("a.py", shelf.replace("take", "peek"), None),
        ("a.py", format!("{shelf}def sortAll(nums): return Shelf().take()"), Some("shelves")),
        ("shelf/a.py", "def sortAll(nums): pass".to_owned(), Some("shelves")),
    ] {
        assert_eq!(taken_for(&workspace, name, &text).as_deref(), id, "{text}");
    }
}

#[test]
fn a_classic_never_takes_a_file_from_the_users_own_problem() {
    let workspace = workspace();
    workspace.write("problems/mine/problem.toml", "signature = 'loot(nums: int[]) -> int'");
    assert_eq!(taken_for(&workspace, "street/street.py", LOOT).as_deref(), Some("mine"));
    assert_eq!(taken_for(&workspace, "mine.py", "def sortAll(nums): pass").as_deref(), Some("mine"));

    workspace.write(
        "problems/hop/problem.toml",
        "signature = 'minMoves(n: int, a: int, b: int, c: int, d: int) -> int'",
    );
    assert_eq!(taken_for(&workspace, "a.py", "def minMoves(n, a, b, c, d): pass").as_deref(), Some("hop"));

    workspace.write("shelves.py", "def sortAll(nums): pass\nprint(input())").write("in.txt", "1\n");
    assert!(workspace.json("run shelves.py --input in.txt")["problem"].is_null());
}

#[test]
fn a_mock_takes_the_classics_last() {
    let workspace = workspace();
    workspace.write("problems/street/problem.toml", "classic = true\ntags = ['own']");
    workspace.write("problems/fresh/problem.toml", "tags = ['own']");
    for seed in 0..5 {
        let mock = workspace.json(&format!("mock --tag own --count 1 --lang rust --seed {seed}"));
        assert_eq!(mock["problems"][0]["problem"], "fresh");
        workspace.judge("mock finish");
    }
}
