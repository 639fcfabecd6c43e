//! Figures in reports and statements, and a problem's own `picture` program.

use serde_json::json;

use crate::support::{Workspace, has};

const DEPTH: &str = "def maxDepth(root):\n    return 1 + maxDepth(root.left) if root else 0\n";

#[test]
fn a_failure_and_a_typed_input_are_drawn_without_any_program() {
    if !has("python") {
        return;
    }
    let workspace = Workspace::new();
    workspace.write("a.py", DEPTH);
    workspace.judge("run a.py root=[1,2]").exits(0).says("  root\n  ┌─1\n  2\n");
    let failure = &workspace.json("run a.py root=[1,null,2]")["failure"];
    assert_eq!(failure.get("picture"), Some(&json!(null)));
    assert_eq!(failure["figures"][0]["kind"], "tree");
    assert_eq!(failure["figures"][0]["children"], json!([[null, 1], []]));
}

#[test]
fn a_statement_has_figures_and_a_starter_has_none() {
    let workspace = Workspace::new();
    workspace.judge("show invert-binary-tree").exits(0).says("┌");
    workspace.judge("start invert-binary-tree --lang rust").exits(0);
    assert!(!workspace.read("solutions/invert-binary-tree/attempt.rs").contains('┌'));
}

#[test]
fn a_constructor_and_the_fields_of_a_text_are_drawn() {
    let workspace = Workspace::new();
    workspace
        .write(
            "problems/walk/problem.toml",
            "signature = 'Walk(head: ListNode)'\nmethods = ['next() -> int']",
        )
        .write(
            "problems/walk/cases/examples.toml",
            "[[case]]\ninput = { calls = ['Walk', 'next'], arguments = [[[4, 5]], []] }\nexpected = '[null,4]'",
        )
        .write(
            "problems/roads/problem.toml",
            "input = ['n, m', 'edges[m][2]']\nconstraints = ['graph(edges, n, 1, directed)']",
        )
        .write("problems/roads/cases/examples.toml", "[[case]]\ninput = \"2 1\\n2 1\\n\"\nexpected = '1'");
    workspace.judge("show walk").exits(0).says("4 → 5");
    workspace.judge("show roads").exits(0).says("2 → 1");
}

#[test]
fn the_knight_walks_its_route_and_the_threats_end_at_the_capture() {
    let workspace = Workspace::new();
    workspace.write("a.rs", include_str!("../../problems/knight-bishop/reference.rs"));
    let report =
        workspace.json("run a.rs n=4 startRow=0 startCol=0 endRow=0 endCol=3 bishopRow=3 bishopCol=3");
    let (shown, figure) = (&report["shown"][0], &report["shown"][0]["figures"][0]);
    let [steps, marks] = ["steps", "marks"].map(|field| figure[field].as_array().unwrap());
    assert_eq!((steps.len(), &steps[2]["at"], &steps[7]["at"]), (8, &json!([3, 3]), &json!([0, 3])));
    let threats = marks.iter().filter(|mark| mark["tone"] == "bad").map(|mark| &mark["until"]);
    assert_eq!(Vec::from_iter(threats), [2; 4]);
    assert!(shown["picture"].as_str().unwrap().starts_with("      0   1   2   3\n  0   N   .   4  T7\n"));
}

fn with_picture(output: &str) -> Workspace {
    let workspace = Workspace::new();
    let spec = "signature = 'f(x: int) -> int'\nconstraints = ['0 <= x <= 3']\nreference = 'f.py'\npicture = 'picture.py'";
    workspace
        .write("problems/same/problem.toml", spec)
        .write("problems/same/cases/examples.toml", "[[case]]\ninput = { x = 1 }\nexpected = 1")
        .write("problems/same/f.py", "def f(x):\n    return x\n")
        .write("problems/same/picture.py", format!("def picture(x):\n    return {output:?}\n"));
    workspace
}

const RUN: &str = "run problems/same/f.py -p same x=1";

#[test]
fn a_picture_in_text_is_a_figure_too() {
    if has("python") {
        let shown = &with_picture("<b>\n").json(RUN)["shown"][0];
        assert_eq!((&shown["picture"], &shown["figures"][0]["kind"]), (&json!("<b>\n"), &json!("text")));
        assert_eq!(shown["figures"][0]["rows"][0][0]["text"], "<b>");
    }
}

#[test]
fn a_malformed_figure_fails_a_check_and_is_a_warning_elsewhere() {
    if has("python") {
        let workspace = with_picture(r#"{"kind": "bars", "heights": [1], "marks": [{"at": 3}]}"#);
        let flaw = "gave a malformed figure for x=1: a mark is at 3, where the figure has no item";
        workspace.judge("check same").exits(1).says("✗ picture").says(flaw);
        workspace.judge(RUN).exits(0).says("Warning: no picture").says(flaw);
        workspace.judge("show same").exits(0).says(flaw);
    }
}

#[test]
fn a_mock_draws_no_hidden_case() {
    if !has("python") {
        return;
    }
    let workspace = Workspace::new();
    let spec = "signature = 'f(heights: int[]) -> int'\ntags = ['own']\nreference = 'f.py'\n\
        constraints = ['1 <= heights.length <= 3', '0 <= heights[i] <= 3']";
    workspace
        .write("problems/top/problem.toml", spec)
        .write("problems/top/cases/examples.toml", "[[case]]\ninput = { heights = [2, 1] }\nexpected = 2")
        .write("problems/top/f.py", "def f(heights):\n    return max(heights)\n")
        .write("a.py", "def f(heights):\n    return heights[0]\n");
    workspace.judge("mock --tag own --count 1 --lang python").exits(0);
    let submit = "submit a.py -p top --json";
    workspace.judge(submit).exits(1).never_says("\"bars\"");
    workspace.judge("mock finish").exits(0);
    workspace.judge(submit).exits(1).says("\"bars\"");
}
