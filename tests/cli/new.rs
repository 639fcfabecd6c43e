//! `judge new`.

use std::fs::{self, File};

use serde_json::json;

use crate::support::{LANGUAGES, Workspace, has, project};

const STATEMENT: &str = "3. Tallest Post
Easy

You are given an array posts. Return the height of the tallest one.

Example 1:

Input: posts = [4,9,2]
Output: 9

Constraints:

  • 1 <= posts.length <= 102
  • -109 <= posts[i] <= 109
";
const RIGHT: &str = "fn tallest(posts: Vec<i32>) -> i32 { posts.into_iter().max().unwrap() }";
const WRONG: &str = "fn tallest(posts: Vec<i32>) -> i32 { posts.into_iter().fold(0, i32::max) }";

#[test]
fn a_signature_makes_a_problem_that_works_at_once() {
    let workspace = Workspace::new();
    workspace.write("right.rs", RIGHT);
    workspace
        .judge("new posts --signature 'tallest(posts: int[]) → int'")
        .exits(0)
        .says("cases/examples.toml");
    workspace.judge("submit right.rs").exits(2);
    workspace.judge("case add posts posts=[1,3] --expected 3").exits(0);
    workspace.judge("submit right.rs").exits(0);
}

#[test]
fn lost_exponents_are_put_back_and_doubted_only_beside_kept_ones() {
    let workspace = Workspace::new();
    workspace.write("paste.txt", STATEMENT).write("right.rs", RIGHT).write("wrong.rs", WRONG);
    workspace.judge("new plain --from paste.txt --reference right.rs").exits(0).says("lost its exponents");
    assert_eq!(workspace.json("submit wrong.rs -p plain")["verdict"], "wrong_answer");

    let workspace = Workspace::new();
    workspace
        .write("paste.txt", STATEMENT.replace("102", "10^2"))
        .write("right.rs", RIGHT)
        .write("wrong.rs", WRONG);
    workspace
        .judge("new posts --from paste.txt --reference right.rs")
        .exits(0)
        .says("tallest(posts: int[]) -> int")
        .says("-10^9 <= posts[i] <= 10^9")
        .says("judge new posts --powers");
    assert_eq!(workspace.json("submit wrong.rs")["coverage"], "listed");
    assert_eq!(workspace.json("new posts --powers")["unread"], json!([]));
    assert_eq!(workspace.json("submit wrong.rs")["verdict"], "wrong_answer");

    let mut at_once = workspace.command("new again --from - --powers --reference right.rs --json".split(' '));
    let output = at_once.stdin(File::open(workspace.path("paste.txt")).unwrap()).output().unwrap();
    let made = crate::support::Ran::from(output).json();
    assert_eq!((&made["cases"], &made["listed_only"]), (&json!(1), &json!(null)));
    assert_eq!(made["constraints"][0], "1 <= posts.length <= 10^2");
}

#[test]
fn a_guessed_result_is_widened_if_the_reference_needs_it() {
    if !has("python") {
        return;
    }
    let workspace = Workspace::new();
    workspace
        .write("paste.txt", STATEMENT.replace("Output: 9", "Output: 15").replace("102", "20"))
        .write("all.py", "def stack(posts: list[int]) -> int:\n    return sum(posts)\n")
        .write("small.py", "def stack(posts: list[int]) -> int:\n    return sum(posts) % 1000\n");
    let result = |words: &str| {
        workspace.json(&format!("new {words} --from paste.txt --powers"))["signatures"][0].clone()
    };
    assert_eq!(result("wide --reference all.py"), "stack(posts: int[]) -> long");
    workspace.judge("stress all.py -p wide --count 200").exits(0);
    assert_eq!(result("narrow --reference small.py"), "stack(posts: int[]) -> int");
    assert_eq!(
        result("declared --reference all.py --signature 'stack(posts: int[]) -> int'"),
        "stack(posts: int[]) -> int"
    );

    workspace.judge("new attached --from paste.txt").exits(0).says("-> int");
    workspace.judge("reference attached all.py").exits(0).says("the result is now a long");

    workspace.write("promised.txt", workspace.read("paste.txt") + "\nposts is a tidy row.\n");
    workspace.judge("new promised --from promised.txt --reference all.py").exits(0).says("-> int");
    workspace.judge("unread promised --dismiss").exits(0).says("the result is now a long");

    workspace.write("paste.txt", workspace.read("paste.txt").replace("20", "2 * 10^1"));
    workspace.judge("new later --from paste.txt --reference all.py").exits(0).says("-> int");
    workspace.judge("new later --powers").exits(0).says("the result is now a long");
    workspace.judge("show later").says("-> long");
}

#[test]
fn the_solutions_in_a_pasted_page_are_offered_and_run() {
    let workspace = Workspace::new();
    let page = project("tests/fixtures/statements/whole-page.txt");
    workspace
        .judge(&format!("new posts --from '{}'", page.display()))
        .exits(0)
        .says("judge reference posts problems/posts/found/solution1.py");
    let made = workspace.json(&format!("new again --from '{}'", page.display()));
    assert_eq!(
        (&made["title"], &made["found_solutions"][2]),
        (&json!("Tallest Post"), &json!("found/solution3.cpp"))
    );
    workspace.judge("show posts").never_says("max(");
    if has("python") {
        workspace.judge("run problems/posts/found/solution1.py -p posts").exits(0);
    }
}

#[test]
fn a_reference_that_fails_an_example_is_pointed_out() {
    let workspace = Workspace::new();
    workspace
        .write("paste.txt", STATEMENT)
        .write("bad.rs", "fn tallest(posts: Vec<i32>) -> i32 { posts[0] }");
    workspace.judge("new posts --from paste.txt --reference bad.rs").exits(0).says("the reference gives 4");
}

#[test]
fn each_languages_starter_gives_its_signature_back() {
    let workspace = Workspace::new();
    workspace
        .judge("new grid --signature 'walk(grid: int[][], name: string, root: TreeNode) -> bool'")
        .exits(0);
    workspace
        .judge("new pile --signature 'Pile(size: int)' --method 'push(x: int)' --method 'top() -> int'")
        .exits(0);
    for (id, expected) in [
        ("grid", "walk(grid: int[][], name: string, root: treenode) -> bool"),
        ("pile", "pile(size: int); push(x: int); top() -> int"),
    ] {
        for language in LANGUAGES {
            let folder = workspace.path(&format!("solutions/{id}"));
            drop(fs::remove_dir_all(&folder));
            workspace.judge(&format!("start {id} --lang {language}")).exits(0);
            let starter = fs::read_dir(folder).unwrap().next().unwrap().unwrap().path();
            let made = workspace.json(&format!("new {id}-{language} --signature '{}'", starter.display()));
            let members: Vec<_> =
                made["signatures"].as_array().unwrap().iter().flat_map(|it| it.as_str()).collect();
            // Go's methods start with a capital.
            assert_eq!(members.join("; ").to_lowercase(), expected, "{language}");
        }
    }
}

#[test]
fn an_untyped_starter_takes_its_types_from_the_statement() {
    let workspace = Workspace::new();
    workspace.write("paste.txt", STATEMENT).write("start.py", "def top(heights):\n    pass\n");
    workspace.judge("new posts --signature start.py").exits(2).says("the type of `heights`");
    let made = workspace.json("new posts --signature start.py --from paste.txt --powers");
    assert_eq!(made["signatures"], json!(["top(heights: int[]) -> int"]));
    assert_eq!(made["constraints"][1], "-10^9 <= heights[i] <= 10^9");
}

#[test]
fn every_layout_makes_a_problem_that_shows() {
    let workspace = Workspace::new();
    for entry in fs::read_dir(project("tests/fixtures/statements")).unwrap() {
        let path = entry.unwrap().path();
        let id = path.file_stem().unwrap().to_str().unwrap();
        workspace.judge(&format!("new {id} --from '{}'", path.display())).exits(0).never_says("0 cases");
        workspace.judge(&format!("show {id}")).exits(0);
    }
    if has("python") {
        workspace
            .write("toll.py", "def totalToll(roads, label):\n    return sum(road[2] for road in roads)\n");
        workspace.judge("submit toll.py").exits(0);
    }
}

#[test]
fn a_bare_id_makes_a_stdin_problem() {
    let workspace = Workspace::new();
    assert_eq!(workspace.json("new echo")["signatures"], json!([]));
    workspace.write("problems/echo/cases/1.in", "1\n").write("problems/echo/cases/1.ans", "1\n");
    workspace.judge("check echo").exits(0);
}

#[test]
fn a_refusal_leaves_nothing_and_overwrites_nothing() {
    let workspace = Workspace::new();
    workspace
        .write("words.txt", "Only some words.")
        .write("node.py", "def copy(node: 'Node') -> 'Node': pass");
    for (words, message) in [
        ("new ../out", "cannot be a problem's id"),
        ("new x --signature 'f(a: strng) -> int'", "did you mean `string`"),
        ("new x --signature 'f(a: int)'", "no result to judge"),
        ("new x --signature missing.py", "neither a file nor a signature"),
        ("new x --signature node.py", "not supported"),
        ("new x --from words.txt", "no signature and no example"),
        ("new x --reference missing.py", "there is no file"),
    ] {
        workspace.judge(words).exits(2).says(message);
        assert_eq!(fs::read_dir(workspace.path("")).unwrap().count(), 2, "{words}");
    }
    workspace.write("problems/x/notes.txt", "mine");
    workspace.judge("new x").exits(2).says("exists already");
    assert_eq!(fs::read_dir(workspace.path("problems/x")).unwrap().count(), 1);
}

#[test]
fn a_reference_whose_answers_outgrow_the_result_is_told_to_declare_a_long() {
    if !has("python") {
        return;
    }
    let workspace = Workspace::new();
    workspace
        .write(
            "problems/square/problem.toml",
            "signature = \"square(n: int) -> int\"\nconstraints = [\"1 <= n <= 10^6\"]\n",
        )
        .write("problems/square/cases/examples.toml", "[[case]]\ninput = { n = 3 }\nexpected = 9\n")
        .write("square.py", "def square(n):\n    return n * n\n");
    workspace.judge("reference square square.py").exits(0);
    workspace.judge("submit square.py").exits(2).says("large answers need `long`");
}
